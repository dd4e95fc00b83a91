#pragma once

#include <glib.h>

/* The path of a temporary folder, which goes away with all that is in it. */
typedef char TestFolder;

TestFolder *test_folder_new (void);
void test_folder_free (TestFolder *folder);
char *test_folder_list (const TestFolder *folder);

char *test_read_file (const char *path);

void test_add_in_folder (const char *path, GTestFunc test);
void test_assert_folder_has (const char *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestFolder, test_folder_free)
