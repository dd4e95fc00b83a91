#pragma once

#include "test-driver.h"

typedef void (*TestViewFunc) (const char *view);

void test_visit_views (TestViewFunc func);
