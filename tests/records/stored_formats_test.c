// The samples under data/format-1 are what release 1.0 stored. They are never edited: every later
// release must open them and find the same games.
#include <string.h>

#include "records/fixture.h"
#include "shell/archive/scores.h"
#include "shell/archive/settings.h"
#include "support/test.h"

static Decoder *decoder_of(const char *text)
{
    static Decoder decoder;
    decoder_open_bytes(&decoder, text, strlen(text));
    return &decoder;
}

// The text that gives a game its id is still the sample's, byte for byte.
static KnownState state_of_sample(const char *name)
{
    static RecordWorkspace workspace;
    char memory[4096];
    Buffer text = buffer_over(memory, sizeof memory);
    const Record *record = record_of(sample_text(name));
    record_write_untidied(record, &workspace, &text);
    assert_string_equal(text.text, sample_text(name));
    KnownState game;
    record_rebuild(record, &game.any);
    return game;
}

TEST(a_tictactoe_match)
{
    Tictactoe game = state_of_sample("tictactoe.txt").tictactoe;
    assert_string_equal(game.options.names[0], "Ada #1");
    assert_int_equal(game.options.seconds, 15);
    assert_int_equal(game.wins[TICTACTOE_X], 1);
    assert_int_equal(game.cells[0], TICTACTOE_O);
    assert_int_equal(game.cells[4], TICTACTOE_O);
    assert_int_equal(game.side, TICTACTOE_X);
}

TEST(a_cube_game)
{
    Cube game = state_of_sample("cube.txt").cube;
    assert_int_equal(cube_score(game.cells, CUBE_O), 7);
    assert_int_equal(cube_score(game.cells, CUBE_X), 3);
}

TEST(an_invaders_game)
{
    Invaders game = state_of_sample("invaders.txt").invaders;
    assert_int_equal(game.turns, 169);
    assert_int_equal(game.base_column, 42);
    assert_int_equal(game.score, 50);
    assert_int_equal(game.lives, 2);
}

TEST(a_chess_game_from_a_set_up)
{
    ChessGame game = state_of_sample("sargon.pgn").chess;
    assert_int_equal(game.options.player, BLACK);
    assert_int_equal(game.plies, 2);
    assert_int_equal(game.depth, 2); // two less, since it saw the mate
    assert_int_equal(game.start.squares[SQUARE(0, 1)], PAWN | PIECE_MOVED);
    assert_int_equal(game.start.squares[SQUARE(1, 0)], ROOK);
    assert_int_equal(game.start.squares[SQUARE(6, 0)], KING | PIECE_MOVED | PIECE_CASTLED);
    assert_contains(text_of(record_of(sample_text("sargon.pgn"))),
                    "[SetUp \"1\"]\n[ZedcadeCastled \"g1\"]\n[ZedcadeFormat \"1\"]\n");
}

TEST(settings)
{
    Settings read;
    settings_default(&read, &all_games);
    ReadError error;
    assert_true(settings_read(&read, decoder_of(sample_text("settings.txt")), &error));
    assert_ptr_equal(read.last_game, GAME_CUBE);
    assert_string_equal(
        general_settings[SETTING_GLYPHS].words[GENERAL_SETTING(&read, SETTING_GLYPHS)],
        "quadrants");
    assert_int_equal(*settings_value(&read, &sargon_options[SARGON_LEVEL]), 7);
    assert_string_equal(settings_group(&read, tictactoe_options)->texts[1], "Grace H");
    assert_false(*settings_value(&read, &invaders_options[INVADERS_WAVES]));

    char text[4096];
    Buffer out = buffer_over(text, sizeof text);
    settings_write(&read, &out);
    assert_string_equal(text, sample_text("settings.txt"));
}

TEST(scores)
{
    Scores read = {.registry = &all_games};
    ReadError error;
    assert_true(scores_read(&read, decoder_of(sample_text("scores.txt")), &error));
    Options improved = {.values = {[SARGON_LEVEL] = 2, [SARGON_IMPROVED] = true}};
    assert_int_equal(scores_table(&read, GAME_SARGON, &improved)->counts[OUTCOME_LOSS], 6);
    Options two = {.values = {[MATCH_LEVEL] = 3, [MATCH_PLAYERS] = 2}};
    assert_int_equal(scores_table(&read, GAME_TICTACTOE, &two)->counts[OUTCOME_WIN], 2);
    Options waves = {.values = {[INVADERS_WAVES] = true}};
    assert_int_equal(scores_table(&read, GAME_INVADERS, &waves)->best[1], 720);

    char text[4096];
    Buffer out = buffer_over(text, sizeof text);
    scores_write(&read, &out);
    assert_string_equal(text, sample_text("scores.txt"));
}

TEST(no_file_that_was_cut_short_passes_for_whole)
{
    static Record record;
    static RecordWorkspace workspace;
    Decoder *decoder = &workspace.decoder;
    Settings some_settings;
    Scores some_scores = {.registry = &all_games};
    settings_default(&some_settings, &all_games);
    ReadError error;
    const char *const names[] = {"settings.txt", "scores.txt", "cube.txt", "invaders.txt"};
    for (int i = 0; i < 4; i++) {
        const char *text = sample_text(names[i]);
        for (size_t size = 0; size < strlen(text) - 1; size++) {
            decoder_open_bytes(decoder, text, size);
            assert_false(i == 0 ? settings_read(&some_settings, decoder, &error)
                         : i == 1
                             ? scores_read(&some_scores, decoder, &error)
                             : record_read(&record, &all_games, text, size, 1, &workspace, &error));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tictactoe_match),
        cmocka_unit_test(a_cube_game),
        cmocka_unit_test(an_invaders_game),
        cmocka_unit_test(a_chess_game_from_a_set_up),
        cmocka_unit_test(settings),
        cmocka_unit_test(scores),
        cmocka_unit_test(no_file_that_was_cut_short_passes_for_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
