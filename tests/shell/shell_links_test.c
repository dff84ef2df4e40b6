// Games and positions as links, and two people who play by sending them.
#include <stdio.h>
#include <string.h>

#include "shell/hands.h"
#include "shell/record/link.h"

#define SITE "https://example.org/zedcade/"

typedef struct {
    char text[LINK_SIZE];
} Link;

// What one player's machine has stored.
typedef struct {
    char text[1 << 14];
} Device;

static void open_link(const char *text)
{
    give_text(INPUT_PASTE, text);
    settle();
}

static Link copied(void)
{
    Link link;
    choose("Copy the link");
    snprintf(link.text, sizeof link.text, "%s", seen.clipboard);
    choose("Back");
    return link;
}

static void open_share(void)
{
    press(KEY_TAB);
    choose("Share");
}

static void put_back(const Device *device)
{
    char name[32];
    snprintf(name, sizeof name, "games/%.8s.pgn", strstr(device->text, "ZedcadeId \"") + 11);
    storage_put(name, device->text);
}

static void change_device(const GameType *type, Device *from, const Device *to)
{
    quit();
    snprintf(from->text, sizeof from->text, "%s", stored_unfinished(type));
    storage_empty();
    if (to->text[0])
        put_back(to);
    start_launcher();
}

static Link begin_chess_by_link(void)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_SARGON);
    set_row("Opponent", "Friend");
    choose("By link");
    play("f3");
    return copied();
}

static const char *refusal_of_link(const char *text)
{
    static Record record;
    static ReadError error;
    assert_false(link_read(&record, &all_games, link_find(text, strlen(text)), &error));
    return error.message;
}

TEST(every_game_makes_a_link_that_gives_the_same_moves_and_options)
{
    static const char *const records[] = {
        ("[White \"Zoë & <b>\"]\n[Black \"100%_x\"]\n[SetUp \"1\"]\n"
         "[FEN \"4k3/P7/8/8/8/8/8/R3K3 w Q - 0 1\"]\n\n1. a8=Q+ Ke7 2. O-O-O *"),
        "zedcade record 1\ngame cube\nlevel 3\nfirst computer\nseed 9\nmoves\nB5 A5 C9\nend",
        "zedcade record 1\ngame tictactoe\nplayers 2\nname1 \"A b\"\nmoves\n5 pass 1\nend",
        "zedcade record 2\ngame invaders\narcade yes\nseed 4\nmoves\nLF12 N3 R40\nend"};
    static Record read;
    use_host(WINDOW, 1160, 780);
    start_launcher();
    for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
        const Record *record = record_of(records[i]);
        Link link;
        ReadError error;
        Buffer out = buffer_over(link.text, sizeof link.text);
        link_write_game(record, &out);
        assert_int_equal(strspn(link.text + 1, "abcdefghijklmnopqrstuvwxyz0123456789&=_-./%"
                                               "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
                         out.length - 1);
        assert_true(link_read(&read, &all_games, link_find(link.text, out.length), &error));
        assert_int_equal(read.played, record->played);
        assert_int_equal(read.seed, record->seed);
        assert_memory_equal(read.moves, record->moves, (size_t)read.played * sizeof *read.moves);
        assert_memory_equal(read.options.values, record->options.values,
                            sizeof read.options.values);
        assert_string_equal(read.options.texts[0], record->options.texts[0]);
        assert_string_equal(read.players[0], record->players[0]);
        assert_string_equal(read.players[1], record->players[1]);
        assert_true(read.facts.opened);
    }
}

TEST(a_bad_link_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"#sargon&v=1&moves=e4_e5", "cut short"},
        {"#sargon&v=1&moves=e4_e4&done", "move 2, e4"},
        {"#sargon&v=2&moves=e4&done", "newer"},
        {"#go&v=1&done", "a game's name"},
        {"#sargon&v=1&position=8/8/8/8/8/8/8/8_w_-_-&done", "position"},
        {"#sargon&v=1&moves=e4&position=4k3/8/8/8/8/8/8/4K3_w_-_-&done", "after its moves"},
        {"#cube&v=1&level=9&done", "level is 1 to 4"},
        {"#cube&v=1&name1=%4&done", "two digits"},
        {"#cube&v=1&colour=red&done", "no 'colour'"},
        {"#cube&v=1&seat=first&id=4n7kq0zc&done", "two players"},
        {"#tictactoe&v=1&players=2&points=1&moves=1_4_2_5_3_6&done", "over by then"},
        {"#cube&v=1&done #cube&v=1&moves=A1&done", "two links"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(refusal_of_link(cases[i][0]), cases[i][1]);

    static char long_one[2 * LINK_LIMIT];
    size_t length = (size_t)sprintf(long_one, "#invaders&v=1&moves=N1");
    while (length < LINK_LIMIT)
        length += (size_t)sprintf(long_one + length, "_L1_R1");
    sprintf(long_one + length, LINK_END);
    assert_contains(refusal_of_link(long_one), "over 16000 characters");
    assert_null(strchr(refusal_of_link("#cube&v=1&level=%1B[2J&done"), '\x1b'));
}

TEST(a_link_opens_from_within_a_message_and_changes_nothing_that_is_stored)
{
    use_host(WINDOW, 1160, 780);
    start_today(GAME_SARGON);
    choose("Start");
    play("d4");
    Device before;
    snprintf(before.text, sizeof before.text, "%s", stored_unfinished(GAME_SARGON));
    open_link("Look: <" SITE "#sargon&v=1&moves=f3_e5_\r\n g4_Qh4&score=win&rated=yes&done>.");
    assert_non_null(written("Qh4#"));
    open_link("#sargon&v=1&moves=f3_e5_g4_Qh");
    assert_contains(seen.heard, "cut short");
    start_launcher();
    assert_string_equal(stored_unfinished(GAME_SARGON), before.text);
    assert_int_equal(archive_track_record(&archive, GAME_SARGON)->now.games, 0);
}

TEST(share_gives_the_game_or_its_position_and_the_address_lasts_until_a_move)
{
    use_host(WINDOW, 1160, 780);
    start_launcher();
    open_link(SITE "#sargon&v=1&moves=e4_c5&done");
    open_share();
    choose("Only this position");
    assert_string_equal(copied().text,
                        SITE "#sargon&v=1&position=rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/"
                             "RNBQKBNR_w_KQkq_c6_0_2&done");
    choose("Share");
    assert_contains(copied().text, "&moves=e4_c5&done");
    choose("Continue");
    assert_contains(seen.frame->link, "&moves=e4_c5&done");
    play("Nf3");
    assert_null(seen.frame->link);
}

TEST(two_people_play_to_mate_by_link_and_each_has_one_game)
{
    static const char *const moves[] = {"e5", "g4", "Qh4"};
    static Device devices[2];
    Link link = begin_chess_by_link();
    for (int i = 0; i < 3; i++) {
        change_device(GAME_SARGON, &devices[i % 2], &devices[!(i % 2)]);
        open_link(link.text);
        assert_int_equal(place_of_cell(0).y < place_of_cell(56).y, i % 2 == 0);
        play(moves[i]);
        if (i == 2)
            choose("Link");
        link = copied();
        assert_int_equal(storage_count("games/"), 1);
    }
    quit();
    storage_empty();
    put_back(&devices[0]);
    start_launcher();
    open_link(link.text);
    assert_heard("heckmate");
    assert_null(stored_unfinished(GAME_SARGON));
    assert_int_equal(storage_count("games/"), 1);
}

TEST(the_board_waits_for_the_answer_even_after_a_restart)
{
    begin_chess_by_link();
    reload();
    play("e5");
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 1);
    assert_non_null(written("Send the link"));
}

// The link, with other moves in it and for White.
static void open_with_moves(const Link *link, const char *moves)
{
    const char *from = strstr(link->text, "&moves="), *to = strstr(link->text, "&id=");
    char text[512];
    snprintf(text, sizeof text, "%.*s&moves=%s%.12s&seat=first&done", (int)(from - link->text),
             link->text, moves, to);
    open_link(text);
}

TEST(an_old_link_loses_no_move_and_one_that_differs_is_kept_apart)
{
    const Link first = begin_chess_by_link();
    open_with_moves(&first, "f3_e5");
    play("Kf2");
    choose("Back");
    open_with_moves(&first, "f3_e5");
    assert_heard("from earlier in this game");
    assert_int_equal(record_of(stored_unfinished(GAME_SARGON))->played, 3);
    assert_int_equal(storage_count("games/"), 1);
    choose("OK");
    open_with_moves(&first, "f3_e5_g4_d5");
    assert_heard("does not follow");
    assert_int_equal(storage_count("games/"), 2);
}

TEST(resigning_while_waiting_is_ones_own_loss_and_the_link_tells_it)
{
    begin_chess_by_link();
    press(KEY_CONTROL_R);
    choose("Link");
    assert_contains(copied().text, "&result=0-1&ending=resignation&seat=second&done");
}

TEST(the_small_games_are_played_by_link_with_no_timer)
{
    const GameType *const games[] = {GAME_TICTACTOE, GAME_CUBE};
    static const char *const moves[][2] = {{"5", "1"}, {"B5\r", "A1\r"}};
    use_host(WINDOW, 1160, 780);
    for (int i = 0; i < 2; i++) {
        start_today(games[i]);
        set_row(i ? "Game" : "Players", i ? "Friend" : "Two");
        choose("By link");
        pass(60000);
        type(moves[i][0]);
        settle();
        const Link link = copied();
        change_device(games[i], &(Device){{0}}, &(Device){{0}});
        open_link(link.text);
        pass(60000);
        type(moves[i][1]);
        settle();
        assert_contains(copied().text, i ? "&moves=B5_A1&" : "&moves=5_1&");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(every_game_makes_a_link_that_gives_the_same_moves_and_options),
        PLAYED(a_bad_link_is_refused_with_its_cause),
        PLAYED(a_link_opens_from_within_a_message_and_changes_nothing_that_is_stored),
        PLAYED(share_gives_the_game_or_its_position_and_the_address_lasts_until_a_move),
        PLAYED(two_people_play_to_mate_by_link_and_each_has_one_game),
        PLAYED(the_board_waits_for_the_answer_even_after_a_restart),
        PLAYED(an_old_link_loses_no_move_and_one_that_differs_is_kept_apart),
        PLAYED(resigning_while_waiting_is_ones_own_loss_and_the_link_tells_it),
        PLAYED(the_small_games_are_played_by_link_with_no_timer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
