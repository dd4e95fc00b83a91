# The tests extract the strings with these too.
xgettext_arguments = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dngettext:2,3',
  '--flag=N_:1:pass-c-format',
  '--flag=C_:2:pass-c-format',
  '--flag=NC_:2:pass-c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_string_append_printf:2:c-format',
  '--flag=g_set_error:4:c-format',
]

catalogs = i18n.gettext(meson.project_name(), args: xgettext_arguments, languages: languages)[0]
