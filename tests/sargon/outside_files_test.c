// Other people's files, in the folder $ZEDCADE_TEST_OUTSIDE. Only the full run has them. It must
// hold perft.epd, such as Ethereal's standard.epd, and games in pgn/, such as python-chess's.
#include <string.h>

#include "sargon/child.h"
#include "support/test.h"

enum { SKIPPED = 77 };

#define IN_FOLDER "cd \"$ZEDCADE_TEST_OUTSIDE\" && PATH=$PATH:/usr/games && "

// The main line of each game, as pgn-extract reads them.
#define BARE "pgn-extract -s -C -N -V --notags -w 100000"

static char *output_of(const char *format, const char *argument)
{
    char command[1024];
    snprintf(command, sizeof command, format, argument);
    Outcome outcome = child_run(command, "");
    if (outcome.status || *outcome.errors)
        fail_msg("%s: %s", command, outcome.errors);
    return strdup(outcome.out);
}

static void assert_same(char *one, char *other)
{
    assert_true(*one);
    assert_string_equal(one, other);
    free(one);
    free(other);
}

static void check_saved_otherwise(const char *path)
{
    assert_same(output_of(IN_FOLDER "sargon analyse --depth 1 '%s'", path),
                output_of(IN_FOLDER "sed 's/$/\\r/' '%s' | iconv -f UTF-8 -t UTF-16 | "
                                    "sargon analyse --depth 1 -",
                          path));
}

static void check_games(const char *path)
{
    // This one has a null move in its main line, which pgn-extract refuses.
    if (strstr(path, "anastasian-lewis")) {
        Outcome outcome = child_run(IN_FOLDER "sargon analyse pgn/anastasian-lewis.pgn", "");
        assert_int_equal(outcome.status, 0);
        assert_contains(outcome.out, " --");
        assert_contains(outcome.errors,
                        ".pgn:20: move 41... Z0: a side may pass only in a variation");
        return;
    }
    assert_same(output_of(IN_FOLDER "sargon analyse --depth 1 '%s' | " BARE, path),
                output_of(IN_FOLDER BARE " '%s' 2>/dev/null", path));
    check_saved_otherwise(path);
}

static void check_positions(const char *path)
{
    assert_same(output_of(IN_FOLDER "sargon analyse --depth 1 '%s' | grep -c '^[a-h]'", path),
                output_of(IN_FOLDER "grep -c / '%s'", path));
    check_saved_otherwise(path);
}

static void for_each_line(const char *command, void (*check)(const char *line))
{
    char *lines = output_of(IN_FOLDER "%s", command), *rest;
    assert_true(*lines);
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        check(line);
    free(lines);
}

TEST(games_are_read_as_pgn_extract_reads_them)
{
    for_each_line("find . -name '*.pgn'", check_games);
}

TEST(every_position_is_read)
{
    for_each_line("find . -name '*.epd'", check_positions);
}

// A line is a FEN, then ";D1 20 ;D2 400" and so on.
static void check_counts(const char *line)
{
    int fen_length = (int)strcspn(line, ";");
    for (const char *at = line; (at = strstr(at, ";D")); at++) {
        char *count, arguments[256];
        long depth = strtol(at + 2, &count, 10);
        snprintf(arguments, sizeof arguments, "%ld '%.*s'", depth, fen_length, line);
        char *total = output_of("sargon perft %s | tail -n 1", arguments);
        if (strtoull(total, NULL, 10) != strtoull(count, NULL, 10))
            fail_msg("perft %s gives %s", arguments, total);
        free(total);
    }
}

TEST(perft_gives_every_count)
{
    for_each_line("cat perft.epd", check_counts);
}

int main(void)
{
    if (!FULL_RUN || !getenv("ZEDCADE_TEST_OUTSIDE"))
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_read_as_pgn_extract_reads_them),
        cmocka_unit_test(every_position_is_read),
        cmocka_unit_test(perft_gives_every_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
