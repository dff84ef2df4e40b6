// cmocka, with the headers that it needs first and the little that it lacks.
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

#define assert_contains(text, part) assert_contains_at((text), (part), __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

// The whole of a file under tests/data. It is good until the next call.
const char *data_text(const char *path);

#endif
