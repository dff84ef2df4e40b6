// SARGON, as the shell knows it. Its screens are in original.c, today.c and actions.c.
#include "notation/move_text.h"
#include "notation/say.h"
#include "shell/games/sargon/dialog.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/games/sargon/screens.h"
#include "shell/session/host.h"

const OptionRow sargon_looks[LOOK_COUNT + 1] = {
    [LOOK_INVERSE] = {"inverse", 0, 1, words_no_yes, .flag = "inverse",
                      .help = "draw white on black"},
    [LOOK_TURN_BOARD] = {"turn-board", 0, 1, words_no_yes, .flag = "turn-board",
                         .help = "play Black from below"},
};

static void prepare(Stage *stage)
{
    sargon_clear(&stage->state);
}

static void tell_options(const Options *options, Buffer *out)
{
    if (sargon_is_for_two(options))
        say(out, "two players");
    else if (sargon_rating(options))
        sargon_name_opponent(options, out);
    else if (options->values[SARGON_IMPROVED])
        say(out, "Improved style");
    else
        say(out, "look-ahead %d", options->values[SARGON_LEVEL]);
    if (!sargon_is_for_two(options))
        say(out, ", you play %s", chess_side_names[options->values[SARGON_PLAYER]]);
    sargon_tell_clock(options, out);
}

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
static uint16_t demo_move(const GameState *state, int step)
{
    static const char moves[][MOVE_TEXT_SIZE] = {
        "e4",    "e5",  "Nf3",  "d6",   "d4",  "Bg4", "dxe5", "Bxf3", "Qxf3", "dxe5", "Bc4",
        "Nf6",   "Qb3", "Qe7",  "Nc3",  "c6",  "Bg5", "b5",   "Nxb5", "cxb5", "Bxb5", "Nbd7",
        "O-O-O", "Rd8", "Rxd7", "Rxd7", "Rd1", "Qe6", "Bxd7", "Nxd7", "Qb8",  "Nxb8", "Rd8"};
    Move move = NO_MOVE;
    sargon_rulebook.read_move(state, moves[step], &move);
    return move;
}

static const HelpText help[] = {
    {.text = "Choose a piece and then its square. The look-ahead is how many half-moves SARGON "
             "sees: 1 is gentle. Improved is a stronger style of our own.\n"},
    {"e2-e4\tmoves at once; e1-g1 castles\n"
     "Nf3, e2e4\tmove on Enter; Backspace corrects",
     .lacks = HOST_TOUCH},
    {"Ctrl-R\tresigns\n"
     "Ctrl-E\tat the look-ahead: more levels",
     .needs = HOST_CONTROL_KEYS},
    {.text = "\nTo set up a position, answer No to a game, then Yes."},
    {"K,w,0\tpiece, colour, and 1 if it has moved\n"
     "0\tempties the square\n"
     "Enter\tnext square; Backspace goes back\n"
     "Escape\tdone",
     .lacks = HOST_TOUCH},
    {0},
};

static const Screens screens = {
    .face = {.title = "SARGON chess",
             .credit = "Dan and Kathe Spracklen, 1978",
             .history =
                 "It won all five of its games in the first chess tournament for microcomputers, "
                 "and was then printed as a book. This plays the very same moves.",
             .accent = 0xFFC53D,
             .emblem = {"................", ".......#.#......", "......#####.....",
                        ".....#######....", "....##.######...", "...##########...",
                        "..############..", "..####..######..", "...#...#######..",
                        "......#######...", ".....########...", "....ssssssssss..",
                        "...ssssssssssss.", "................"}},
    .help = help,
    .today = &sargon_today,
    .prepare = prepare,
    .draw = sargon_draw,
    .run = sargon_run,
    .ask = sargon_ask,
    .annotate = sargon_annotate,
    .tell_options = tell_options,
    .demo_move = demo_move,
    .actions = sargon_actions,
    .page = &openings_page,
    .needs_height = true,
    .step_name = "Half-move",
    .demo_ticks = 9};

const GameType sargon_game = {.name = "sargon",
                              .title = "SARGON",
                              .gloss = "chess",
                              .summary = "SARGON, the chess program of 1978",
                              .options = sargon_options,
                              .looks = sargon_looks,
                              .rules = &sargon_rulebook,
                              .screens = &screens};
