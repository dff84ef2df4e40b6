// Save and Load on CP/M, with the real `zedcade` at the other end.
#include <stdio.h>
#include <string.h>

#include "games/sargon/rules.h"
#include "games/sargon/wording.h"
#include "support/chance.h"
#include "support/test.h"
#include "z80/chess_player.h"
#include "z80/cpm_terminal.h"

enum { TEXT_SIZE = CPM_MOST_RECORDS * CPM_RECORD + 1, SCREEN_SIZE = BAR_ROW * 81 };

static char folder[] = "/tmp/zedcade-cpm-XXXXXX";

static int make_folder(void **state)
{
    (void)state;
    return mkdtemp(folder) == NULL;
}

static int remove_folder(void **state)
{
    (void)state;
    char command[64];
    snprintf(command, sizeof command, "rm -r %s", folder);
    return system(command);
}

// Opens the text on the desktop, gives it the commands, and returns what it then saves.
static const char *through_desktop(const char *text, const char *commands)
{
    static char saved[TEXT_SIZE];
    char command[4096];
    snprintf(command, sizeof command,
             "cd %s && rm -rf out zedcade && cat > in && printf '%ssave out\\n' | "
             "XDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD '%s' --text --load in > said",
             folder, commands, ZEDCADE);
    FILE *file = popen(command, "w");
    fputs(text, file);
    assert_int_equal(pclose(file), 0);
    snprintf(command, sizeof command, "%s/out", folder);
    file = fopen(command, "rb");
    assert_non_null(file);
    saved[fread(saved, 1, sizeof saved - 1, file)] = '\0';
    fclose(file);
    return saved;
}

static const char *on_disk(const char *name)
{
    const CpmFile *file = cpm_disk_find(&cpm->disk, name);
    assert_non_null(file);
    return file->bytes;
}

static void expect_answer(const char *keys, const char *words)
{
    terminal_type(keys);
    assert_contains(terminal_row(BAR_ROW), words);
}

static void load(const char *text, const char *words)
{
    cpm_disk_add(&cpm->disk, "IN.X", text);
    expect_answer("lin.x\r", words);
}

// Plays, saves, has the desktop open that and save it again, and loads it in a fresh program. The
// same file must then be saved. Returns the desktop's.
static const char *round_trip(const char *game, const char *keys)
{
    terminal_start(game, "MONO", 9600);
    terminal_type(keys);
    expect_answer("sone.x\r", "Saved");
    const char *desktops = through_desktop(on_disk("ONE.X"), "");
    terminal_restart(game, "MONO");
    load(desktops, "Loaded");
    expect_answer("stwo.x\r", "Saved");
    assert_string_equal(on_disk("ONE.X"), on_disk("TWO.X"));
    print_message("stack %ld\n", cpm->cpu.deepest_stack);
    return desktops;
}

TEST(each_game_goes_to_the_desktop_and_back)
{
    const char *saved = round_trip("sargon", "yw1e2-e4g1-f3f1-c4e1-g1");
    assert_contains(saved, "\n1. e4 e5 2. Nf3 ");
    assert_contains(saved, " 4. O-O ");
    assert_contains(saved, "[Black \"SARGON 1978, level 1\"]");
    assert_contains(round_trip("cube", " 3na1"), "level 3\nfirst computer\n");
    assert_contains(terminal_text(), " O ");
    saved = round_trip("tictactoe", "12230A\"n\rBob\r1425395");
    assert_contains(saved, "players 2\npoints 2\nseconds 15\n");
    assert_contains(saved, "name1 \"A\"n\"\nname2 \"Bob\"\n");
    assert_contains(saved, "\n1 4 2 5 3 9 5\n");
    terminal_restart("tictactoe", "MONO");
    load(through_desktop(
             "#tictactoe&v=1&players=2&moves=5&id=c6pvjgb4&date=2026-12-30&seat=second&done", ""),
         "Loaded");
}

TEST(a_set_up_keeps_its_flags_and_a_resignation_its_result)
{
    const char *saved = round_trip("sargon", CHESS_SET_UP_KEYS);
    assert_contains(saved, "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]");
    assert_contains(saved, "[Termination \"normal\"]");
    assert_contains(saved, "1. a8=R+ ");
    assert_contains(saved, " 0-1");

    saved = round_trip("sargon", "ny\rN,w,1\x1Byb1b");
    assert_contains(saved, "RNBQKBNR b KQkq - 0 1\"]");
    assert_contains(saved, "[ZedcadeUnmoved \"a1 c1 d1 ");
}

// The words after the tags, with one space between them.
static void copy_moves(char *words, const char *pgn)
{
    const char *next = strstr(pgn, "\n\n") ? strstr(pgn, "\n\n") : strstr(pgn, "\r\n\r\n");
    for (; *next; next++)
        if (*next > ' ' || next[1] > ' ')
            *words++ = *next > ' ' ? *next : ' ';
    *words = '\0';
}

static void expect_same_moves_back(const char *pgn)
{
    static char theirs[TEXT_SIZE], ours[TEXT_SIZE];
    const char *desktops = through_desktop(pgn, "");
    copy_moves(theirs, desktops);
    terminal_start("sargon", "MONO", 9600);
    load(desktops, "Loaded");
    uint64_t start = cpm->cpu.tstates;
    expect_answer("sout\r", "Saved");
    print_message("saved in %.1f s, with a stack of %ld\n",
                  (double)(cpm->cpu.tstates - start) / SECOND, cpm->cpu.deepest_stack);
    copy_moves(ours, on_disk("OUT.PGN"));
    assert_string_equal(ours, theirs);
}

static const char *result_of(const Diagram *position)
{
    ChessOutcome outcome = chess_outcome(position);
    if (outcome == CHESS_CHECKMATE)
        return position->side == WHITE ? "0-1" : "1-0";
    return outcome == CHESS_UNDECIDED ? "*" : "1/2-1/2";
}

TEST(san_is_the_desktops_in_games_of_chance)
{
    static char pgn[TEXT_SIZE];
    for (uint64_t game = 1; game <= (FULL_RUN ? 100 : 4); game++) {
        uint64_t chance = game;
        Diagram position;
        chess_initial_diagram(&position);
        int length = snprintf(pgn, sizeof pgn, "[Event \"?\"]\n\n");
        for (int ply = 0; ply < 200 && chess_outcome(&position) == CHESS_UNDECIDED; ply++) {
            Move moves[CHESS_MAX_MOVES];
            int count = chess_legal_moves(&position, moves, CHESS_MAX_MOVES);
            Move move = moves[draw_below(&chance, count)];
            length += snprintf(pgn + length, sizeof pgn - (size_t)length, "%s%c ",
                               chess_entry_text(move), chess_piece_letter(MOVE_PROMOTION(move)));
            chess_play(&position, move);
        }
        snprintf(pgn + length, sizeof pgn - (size_t)length, "%s\n", result_of(&position));
        expect_same_moves_back(pgn);
    }
}

TEST(rare_moves_and_marks_are_kept)
{
    expect_same_moves_back("[FEN \"r3k3/8/8/2Q1Q3/6pP/4Q3/8/4K2R b Kq h3 0 7\"]\n\n"
                           "7... Kf7 8. Qe5c3 Kg8 9. Q3c4+ Kh8 10. O-O Ra1 *");
    expect_same_moves_back("[FEN \"r3k3/8/8/8/6pP/8/8/4K2R b Kq h3 0 7\"]\n\n"
                           "7... gxh3 8. O-O O-O-O *");
    expect_same_moves_back("1. f3 e5 2. g4 Qh4# 0-1");
    expect_same_moves_back(data_text("format-1/sargon.pgn"));
    assert_contains(on_disk("OUT.PGN"), "{[%sawmate]}");
    assert_contains(on_disk("OUT.PGN"), "[ZedcadeUnmoved \"a1 b1\"]\r\n[ZedcadeCastled \"g1\"]");
}

TEST(a_loaded_game_goes_on_as_on_the_desktop)
{
    static char theirs[TEXT_SIZE], ours[TEXT_SIZE];
    const char *pgn = "\xEF\xBB\xBF[White \"A \\\"[B]\\\" C\"]\n[ZedcadeLevel \"1\"]\n\n"
                      "1.e4! {a (note} e5 $1 (1...c5 (1...d5) {)}) ; Nh3\n2.Nf3 Nc6";
    terminal_start("sargon", "MONO", 9600);
    load(pgn, "Loaded");
    expect_answer("f1-b5sout\r", "Saved");
    copy_moves(ours, on_disk("OUT.PGN"));
    copy_moves(theirs, through_desktop("[ZedcadeLevel \"1\"]\n1. e4 e5 2. Nf3 Nc6 *", "Bb5\\n"));
    assert_string_equal(ours + strlen(ours) - 6, theirs + strlen(theirs) - 6);
    assert_contains(ours, " 1. e4 e5 2. Nf3 Nc6 3. Bb5 ");
}

typedef const char *const Refusal[2];

static void expect_refusals(const char *game, const char *keys, Refusal *refusals)
{
    static char before[SCREEN_SIZE];
    terminal_start(game, "MONO", 9600);
    terminal_type(keys);
    expect_answer("sone.x\r", "Saved");
    memcpy(before, terminal_text(), sizeof before);
    for (; (*refusals)[0]; refusals++)
        load((*refusals)[0], (*refusals)[1]);
    assert_memory_equal(before, terminal_text(), sizeof before);
    expect_answer("stwo.x\r", "Saved");
    assert_string_equal(on_disk("ONE.X"), on_disk("TWO.X"));
}

#define CUBE  "zedcade record 2\ngame cube\n"
#define MATCH "zedcade record 1\ngame tictactoe\n"

TEST(a_fault_is_told_with_its_line_and_changes_nothing)
{
    static char long_game[TEXT_SIZE] = "1.";
    for (int i = 0; i < 101; i++)
        snprintf(long_game + strlen(long_game), 32, " Nf3 Nf6 Ng1 Ng8");
    Refusal chess[] = {
        {"1. e4 e5\n2. Ke3 *", "Line 2: Ke3 is not a legal move"},
        {"1. e4 e5 2. Pf3x9 *", "Line 1: Pf3x9 is not a legal move"},
        {"1. d4 d5 2. Nf3 Nf6\r\n\r\n3. Nd2 *", "Line 3: Nd2 could be either of two moves"},
        {"1. e4 {", "a comment is not closed"},
        {"[ZedcadeFormat \"2\"]\n1. e4", "Line 2: the game is cut short"},
        {"[ZedcadeFormat \"3\"]\n*", "Line 1: this program cannot play ZedcadeFormat 3"},
        {"[ZedcadeLevel \"7\"]\n*", "cannot play ZedcadeLevel 7"},
        {"[ZedcadeStyle \"improved\"]\n*", "cannot play ZedcadeStyle improved"},
        {"[ZedcadeElo \"1200\"]\n*", "cannot play ZedcadeElo 1200"},
        {"[ZedcadePlayers \"2\"]\n*", "cannot play ZedcadePlayers 2"},
        {"[ZedcadeClock \"5+3\"]\n*", "cannot play ZedcadeClock 5+3"},
        {"[Variant \"Chess960\"]\n*", "cannot play Variant Chess960"},
        {"[FEN \"8/8/8\"]\n*", "the tag FEN is faulty"},
        {"[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"]\n*", "BLACK HAS NO KING"},
        {"[ZedcadeUnmoved \"z9\"]\n*", "the tag ZedcadeUnmoved is faulty"},
        {long_game, "longer than 200 moves"},
        {CUBE, "this is not PGN"},
        {"", "this is not PGN"},
        {0}};
    Refusal cube[] = {
        {CUBE "moves\nA1 B5\nA1\nend\n", "Line 5: A1 is not a legal move"},
        {CUBE "moves\nA1 B5", "the record is cut short"},
        {CUBE "players 2\nmoves\nend\n", "Line 3: this program cannot play players 2"},
        {CUBE "puzzle 1\nmoves\nend\n", "cannot play puzzle 1"},
        {CUBE "order reversed\nmoves\nend\n", "cannot play order reversed"},
        {CUBE "seed 65536\nmoves\nend\n", "cannot play seed 65536"},
        {MATCH, "Line 2: this program cannot play game tictactoe"},
        {"1. e4 *", "this is no Zedcade record"},
        {0}};
    Refusal match[] = {{MATCH "moves\n5 pass\nend\n", "Line 4: pass is not a legal move"},
                       {MATCH "first computer\nmoves\nend\n", "cannot play first computer"},
                       {MATCH "level 0\nmoves\nend\n", "cannot play level 0"},
                       {0}};
    expect_refusals("sargon", "yw1e2-e4", chess);
    expect_refusals("cube", " 3ya1", cube);
    expect_refusals("tictactoe", "0A\r1", match);
}

TEST(no_file_is_lost)
{
    terminal_start("sargon", "MONO", 9600);
    expect_answer("s", "No game to save");
    expect_answer("l\r", "No such file");
    expect_answer("yw1s", "Save as [SARGON.PGN]: _");
    expect_answer("\x1B", "Cancelled");
    expect_answer("sa*\r", "A name is like");
    expect_answer("sninechars\r", "A name is like");

    CpmFile *old = cpm_disk_add(&cpm->disk, "SARGON.PGN", "old");
    expect_answer("s\r", "Replace it (Y/N)?");
    expect_answer("\r", "Not saved");
    old->is_read_only = true;
    expect_answer("s\ry", "read-only");
    old->is_read_only = false;
    cpm->disk.free_records = 1;
    expect_answer("s\ry", "the disk is full");
    assert_null(cpm_disk_find(&cpm->disk, "SARGON.$$$"));
    cpm->disk.free_records = CPM_MOST_RECORDS;
    CpmFile *other = cpm_disk_add(&cpm->disk, "SARGON.$$$", "older");
    expect_answer("s\ry", "is in the way");
    other->name[0] = '\0';
    for (char name[] = "A.X"; cpm_disk_add(&cpm->disk, name, ""); name[0]++)
        continue;
    expect_answer("s\ry", "the directory is full");
    assert_memory_equal(on_disk("SARGON.PGN"), "old\x1A", 4);

    other->name[0] = '\0';
    expect_answer("s\ry", "Saved");
    assert_contains(on_disk("SARGON.PGN"), "[Event ");
    assert_null(cpm_disk_find(&cpm->disk, "SARGON.$$$"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_goes_to_the_desktop_and_back),
        cmocka_unit_test(a_set_up_keeps_its_flags_and_a_resignation_its_result),
        cmocka_unit_test(san_is_the_desktops_in_games_of_chance),
        cmocka_unit_test(rare_moves_and_marks_are_kept),
        cmocka_unit_test(a_loaded_game_goes_on_as_on_the_desktop),
        cmocka_unit_test(a_fault_is_told_with_its_line_and_changes_nothing),
        cmocka_unit_test(no_file_is_lost),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
