// cmocka, with the headers that it needs first.
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// `make test-full` asks for the slow rows and the long runs as well.
#define FULL_RUN (getenv("ZEDCADE_TEST_FULL") != NULL)

#endif
