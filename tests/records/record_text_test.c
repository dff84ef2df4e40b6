// Records to text and back, as we write them and as people leave them.
#include <ctype.h>
#include <string.h>

#include "records/fixture.h"
#include "support/test.h"

#define CUBE "zedcade record 1\ngame cube\n"

static Record record, other;
static RecordWorkspace workspace;

TEST(writing_and_reading_give_back_the_same)
{
    uint64_t chance = 1;
    for (int round = 0; round < (FULL_RUN ? 20000 : 600); round++) {
        random_record(&record, all_games.types[round % all_games.count], &chance);
        assert_same_record(&record, record_of(text_of(&record)));
    }
}

TEST(so_they_do_with_the_facts_of_a_stored_game)
{
    uint64_t chance = 2;
    for (int round = 0; round < 200; round++) {
        random_record(&record, all_games.types[round % all_games.count], &chance);
        GameFacts *facts = &record.facts;
        facts->id = game_id_from(chance);
        facts->origin = round % 3 ? 0 : game_id_from(facts->id);
        facts->saved = (Moment)(chance % 4000000000000);
        facts->scored_at = facts->saved / 2;
        facts->date = date_of(facts->saved);
        facts->score = (uint8_t)(round % 5);
        facts->removed = round % 7 == 0;
        if (facts->result == RESULT_NONE && round % 11 < 5) {
            facts->result = RESULT_SECOND_WINS;
            facts->ending = (uint8_t)(ENDING_RESIGNATION + round % 3);
        }
        const Record *read = record_of(text_of(&record));
        assert_same_record(&record, read);
        assert_true(read->facts.origin == facts->origin && read->facts.saved == facts->saved &&
                    read->facts.scored_at == facts->scored_at && read->facts.date == facts->date);
        assert_true(read->facts.result == facts->result && read->facts.ending == facts->ending &&
                    read->facts.removed == facts->removed && !read->facts.opened);
        assert_int_equal(read->notes, 0);
    }
}

TEST(undone_moves_are_not_written)
{
    record = *record_of(CUBE "moves A1 B5 A2 A3 end");
    record.played = 2;
    assert_int_equal(record_of(text_of(&record))->length, 2);
}

TEST(the_longest_records_fit)
{
    record_start(&record, GAME_TICTACTOE, NULL, 0);
    record.options.values[MATCH_PLAYERS] = 2;
    while (record_add(&record, TICTACTOE_LOST_TURN))
        continue;
    assert_int_equal(record.played, RECORD_MAX_MOVES);
    assert_same_record(&record, record_of(text_of(&record)));

    const uint16_t dance[] = {MOVE(6, 21, 0), MOVE(62, 45, 0), MOVE(21, 6, 0), MOVE(45, 62, 0)};
    record_start(&record, GAME_SARGON, NULL, 0);
    while (record_add(&record, dance[record.played % 4]))
        continue;
    assert_same_record(&record, record_of(text_of(&record)));
}

TEST(a_run_of_turns_is_split_and_a_game_has_a_limit)
{
    record_start(&record, GAME_INVADERS, NULL, 0);
    int turns = 0;
    while (record_add_turn(&record, HELD_FIRE))
        turns++;
    assert_int_equal(turns, RECORD_MAX_TURNS);
    assert_int_equal(record.moves[0], RUN(HELD_FIRE, RUN_MAX_TURNS));
    assert_int_equal(record.played, RECORD_MAX_TURNS / RUN_MAX_TURNS + 1);
}

typedef struct {
    const char *mark;
    const char *line_end;
    int unit; // bytes a character: 1, or 2 for UTF-16 (negative for big-endian)
    bool capitals;
} Saving;

static size_t save_as(const Saving *saving, const char *text, char *bytes)
{
    size_t size = strlen(saving->mark);
    memcpy(bytes, saving->mark, size);
    for (; *text; text++) {
        char one[] = {(char)(saving->capitals ? toupper(*text) : *text), '\0'};
        for (const char *c = *text == '\n' ? saving->line_end : one; *c; c++) {
            if (saving->unit == -2)
                bytes[size++] = '\0';
            bytes[size++] = *c;
            if (saving->unit == 2)
                bytes[size++] = '\0';
        }
    }
    return size;
}

TEST(a_record_loads_however_an_editor_saved_it)
{
    const Saving savings[] = {{"\xEF\xBB\xBF", "\r\n", 1, false}, {"\xFF\xFE", "\r\n", 2, false},
                              {"\xFE\xFF", "\r\n", -2, false},    {"", "\r\n", 2, false},
                              {"\n\n", " \t\r\r  ", 1, false},    {"", "\n", 1, true}};
    const char *const names[] = {"cube.txt", "invaders.txt", "tictactoe.txt", "sargon.pgn"};
    for (int name = 0; name < 4; name++) {
        for (const Saving *saving = savings; saving < savings + 6; saving++) {
            if (saving->capitals && name > 1)
                continue; // in a name or a FEN, case has meaning
            char bytes[8192];
            size_t size = save_as(saving, sample_text(names[name]), bytes);
            ReadError error;
            if (!record_read(&record, &all_games, bytes, size, 1, &workspace, &error))
                fail_msg("%s: %s", names[name], error.message);
            assert_same_record(&record, record_of(sample_text(names[name])));
        }
    }
}

TEST(a_record_may_be_typed_loosely)
{
    other = *record_of(CUBE "level 3\nmoves\nA1 B5 A2\nend\n");
    assert_same_record(&other, record_of("# mine\nZedcade Record 1\nGame: Cube\n level = 3 # hard\n"
                                         "Moves: a1, b5,\n a2\nEnd"));
    const Record *named = record_of("zedcade record 1\ngame tictactoe\nname1  Ada L \nend");
    assert_string_equal(named->options.texts[0], "Ada L");
}

TEST(a_fault_is_named_with_its_line)
{
    const char *const cases[][2] = {
        {"", "it holds no Zedcade record, PGN game or FEN"},
        {"zedcade record 3\nwho knows", "format 3, from a newer Zedcade"},
        {"zedcade settings 1\nend", "does not begin with 'zedcade record'"},
        {"zedcade record 1\ngame go\nend", "line 2: game is tictactoe, cube or invaders, not 'go'"},
        {CUBE "level 5\nend", "line 3: level is 1 to 4, not '5'"},
        {CUBE "level 2 3\nend", "line 3: '3' is one word too many"},
        {CUBE "seed 99999999999999999999\nend", "line 3: seed is 0 to 65535"},
        {CUBE "first me\nend", "line 3: first is human or computer, not 'me'"},
        {CUBE "id 12\nend", "line 3: id is eight letters and digits, not '12'"},
        {CUBE "ending time\nend", "has an ending but no result"},
        {"[ZedcadeScore \"2\"]\n\n*", "the tag ZedcadeScore is none, win, draw or loss"},
        {CUBE "waves yes\nend", "line 3: cube has no option 'waves'"},
        {CUBE "moves A1\nB5\nA1 end", "line 5: move A1: that cell is taken"},
        {CUBE "moves D1 end", "line 3: move D1: a move is a letter from A to C"},
        {CUBE "moves A1 B5\n", "stops short"},
        {CUBE "moves A1 end\nB5", "line 4: 'B5' comes after the word 'end'"},
        {"zedcade record 1\ngame tictactoe\nmoves 1 pass end", "the computer never loses a turn"},
        {"zedcade record 1\ngame tictactoe\npoints 1\nmoves 1 4 2 5 3 6 end",
         "move 6: the game is over"},
        {"zedcade record 1\ngame tictactoe\nname1 Bartholomew Fitzwilliam Montgomery "
         "Featherstonehaugh the Younger\nend",
         "at most 59 bytes"},
        {"zedcade record 1\ngame invaders\nmoves N8191 end", "the game ends in the middle of it"},
        {"zedcade record 1\ngame invaders\nmoves L0 end", "1 to 8191 turns"},
        {"[Event \"x\"]\n\n1. e4 e5\n2. Ke3 *", "line 4: move 2. Ke3"},
        {"[ZedcadeFormat \"3\"]\n\n1. e4 *", "from a newer Zedcade"},
        {"[ZedcadeLevel \"0\"]\n\n1. e4 *", "the tag ZedcadeLevel is 1 to 20, not '0'"},
        {"[ZedcadeUnmoved \"a9\"]\n\n*", "a list of squares"},
        {"[ZedcadeUnmoved \"-\"]\n\n1. e4 *", "move 1 is not legal"},
        {"8/8/8/8/8/8/8/K7 w - - 0 1", "line 1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(refusal_of(cases[i][0]), cases[i][1]);
}

TEST(a_game_from_elsewhere_goes_on_with_the_player_to_move)
{
    const Record *read = record_of("[White \"A\"]\n\n1. e4 (1. d4 d5) 1... c5 {sharp} 2. Nf3 1-0");
    assert_int_equal(read->played, 3);
    assert_true(read->options.values[SARGON_PLAYER] == BLACK);
    assert_false(read->set_up);

    read = record_of("4k3/8/8/8/8/8/7P/4K3 b - - 3 40");
    assert_true(read->set_up);
    assert_true(read->options.values[SARGON_PLAYER] == BLACK);
    assert_int_equal(sargon_start(read).move_number, 40);
}

TEST(one_of_several_games_is_picked_past_a_bad_one)
{
    const char games[] = "[Event \"1\"]\n\n1. e5 *\n\n[Event \"2\"]\n\n1. d4 d5 *\n";
    ReadError error;
    assert_true(record_read(&record, &all_games, games, strlen(games), 2, &workspace, &error));
    assert_int_equal(record.moves[0], MOVE(11, 27, 0));
    assert_false(record_read(&record, &all_games, games, strlen(games), 3, &workspace, &error));
    assert_contains(error.message, "there is no game 3: the last is game 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_and_reading_give_back_the_same),
        cmocka_unit_test(so_they_do_with_the_facts_of_a_stored_game),
        cmocka_unit_test(undone_moves_are_not_written),
        cmocka_unit_test(the_longest_records_fit),
        cmocka_unit_test(a_run_of_turns_is_split_and_a_game_has_a_limit),
        cmocka_unit_test(a_record_loads_however_an_editor_saved_it),
        cmocka_unit_test(a_record_may_be_typed_loosely),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(a_game_from_elsewhere_goes_on_with_the_player_to_move),
        cmocka_unit_test(one_of_several_games_is_picked_past_a_bad_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
