// Tic-tac-toe: its menu and names can be answered without a keyboard too.
#include "games/tictactoe/flow.h"
#include "games/tictactoe/view.h"
#include "games/tictactoe/wording.h"
#include "notation/fold.h"
#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"
#include "shell/games/tictactoe/rulebook.h"
#include "shell/games/tictactoe/today.h"
#include "shell/session/state.h"

enum { SHOWS_PICTURE }; // in the stage's scratch: the loading picture is up

static const OptionRow looks[LOOK_COUNT + 1] = {
    [LOOK_ONE_SHAPE] = {"one-shape", 0, 1, words_no_yes, .flag = "one-shape",
                        .help = "crosses for both, told apart by colour"},
    [LOOK_TIMER] = {"timer", 0, 1, words_no_yes, .usual = 1, .flag = "no-timer",
                    .help = "in Today, take as long as you like", .rare = true},
};

static bool is_here(const Session *session)
{
    return session->stage.type->looks == looks && session->scene == SCENE_PLAY;
}

static const ActionRow actions[] = {
    {"Timer",
     .ranks = {[LIST_START] = 5, [LIST_MENU] = 80, [BAR_OF_GAME] = 72, [BAR_OF_TABLE] = 40},
     .keys = {KEY_F(6), KEY_CONTROL('N')}, .icon = ICON_TIMER, .needs = IN_TODAY,
     .applies = is_here, .setting = &looks[LOOK_TIMER]},
    {"Tic-tac-toe: crosses only", .ranks = {[LIST_SETTINGS] = 100}, .needs = IN_ORIGINAL,
     .setting = &looks[LOOK_ONE_SHAPE]},
    {0},
};

static const TictactoeView *view_for(const Stage *stage)
{
    return stage_uses_cells(stage) ? &tictactoe_cells_view : &tictactoe_spectrum_view;
}

static Screen draw(Stage *stage)
{
    MATCH_OF(&stage->state)->options.one_shape = stage_look(stage, LOOK_ONE_SHAPE);
    view_for(stage)->draw(MATCH_OF(&stage->state));
    if (stage->watched && MATCH_OF(&stage->state)->asking == TICTACTOE_AT_MATCH_END)
        view_for(stage)->say_result(MATCH_OF(&stage->state)); // in place of "Press any key"
    if (stage->scratch[SHOWS_PICTURE])
        tictactoe_spectrum_picture(); // for a screenshot
    if (stage_uses_cells(stage))
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_SPECTRUM, .video = spectrum_video, .border = INK_BLACK};
}

// Options that the menu cannot give, such as those of a game by text, are not carried into it.
static void prepare(Stage *stage)
{
    const uint16_t *last = stage_last_options(stage)->values;
    Tictactoe *game = MATCH_OF(&stage->state);
    tictactoe_init(game);
    game->options.players = (uint8_t)last[MATCH_PLAYERS];
    game->options.points = (uint8_t)last[MATCH_POINTS];
    game->options.level = (uint8_t)last[MATCH_LEVEL];
    game->options.seconds = (uint8_t)last[MATCH_SECONDS];
    if (last[MATCH_DRAWS] > 1)
        game->options.draw_limit = (uint8_t)last[MATCH_DRAWS];
    stage->scratch[SHOWS_PICTURE] = true;
}

static void run(Stage *stage, const Opponent *opponent)
{
    (void)opponent;
    if (stage->scratch[SHOWS_PICTURE])
        tictactoe_show_picture(stage_uses_cells(stage) ? tictactoe_cells_picture
                                                       : tictactoe_spectrum_picture);
    stage->scratch[SHOWS_PICTURE] = false;
    tictactoe_next_point(MATCH_OF(&stage->state));
    tictactoe_run(MATCH_OF(&stage->state), view_for(stage), &tictactoe_full_opponent);
}

_Static_assert(FLOW_NAME_LENGTH == TICTACTOE_NAME_LENGTH, "the shell types all that fits");

static void read_options(const Stage *stage, Options *options)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    if (game->asking != TICTACTOE_AT_MENU || stage->scratch[SHOWS_PICTURE])
        return;
    options->values[MATCH_PLAYERS] = game->options.players;
    options->values[MATCH_POINTS] = game->options.points;
    options->values[MATCH_SECONDS] = game->options.seconds;
    options->values[MATCH_DRAWS] = game->options.draw_limit;
    options->values[MATCH_LEVEL] = game->options.level;
}

static void ask_menu(const Stage *stage, Question *question)
{
    const TictactoeView *view = view_for(stage);
    const TictactoeOptions *options = &MATCH_OF(&stage->state)->options;
    question->prompt = "Choose Start, or change an option.";
    question->has_default = true;
    PHRASE(question->remark, "Players %d, points %d, time %d, draws %d, difficulty %d.",
           options->players, options->points, options->seconds, options->draw_limit,
           options->level);
    for (uint8_t entry = 0; entry != TICTACTOE_MENU_ENTRIES; entry++)
        view->entry_area(entry, &question_add(question, tictactoe_menu_labels[entry],
                                              (char[]){(char)('0' + entry), '\0'})
                                     ->area);
}

// Until something is typed, the name last used is on offer.
static void ask_name(const Stage *stage, Question *question)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    const char *name = tictactoe_player(stage_last_options(stage), game->side);
    const bool typing = game->options.names[game->side][0] != '\0';

    question->prompt = game->side == TICTACTOE_X ? "Player 1, your name?" : "Player 2, your name?";
    question->name = game->options.names[game->side];
    question->name_index = game->side;
    question->has_default = true;
    char nearest[FLOW_NAME_LENGTH + 1];
    Buffer keys = buffer_over(nearest, sizeof nearest);
    fold_to_ascii(typing ? "" : name, "", &keys);
    question_add(question, typing ? "OK" : name, nearest)->event = KEY_ENTER;
}

static void ask(const Stage *stage, Question *question)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    if (stage->scratch[SHOWS_PICTURE]) {
        question->topic = UINT8_MAX;
        question->any_key = true;
        question_add(question, "Continue", " ");
        return;
    }

    question->topic = (uint8_t)(game->asking * 2 + game->side);
    if (game->asking == TICTACTOE_AT_MENU) {
        ask_menu(stage, question);
        return;
    }
    if (game->asking == TICTACTOE_AT_NAME) {
        ask_name(stage, question);
        return;
    }

    question->in_game = true;
    question->wants_move = game->asking == TICTACTOE_AT_MOVE;
    question->thinking = game->asking == TICTACTOE_AT_THINKING;
    question->any_key = game->asking == TICTACTOE_AT_MATCH_END;
    question->timed = !question->any_key && game->options.seconds > 0;
    question->seconds_left = question->wants_move ? game->seconds_left : 0;
    if (question->any_key)
        question_add(question, "Continue", " ");

    Board *board = &question->board;
    *board = MATCH_BOARD;
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++)
        view_for(stage)->cell_area(cell, &board->areas[cell]);
}

static void name_winner(const Stage *stage, Frame *frame)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    const uint8_t winner = game->wins[TICTACTOE_O] > game->wins[TICTACTOE_X];
    if (game->wins[winner] == game->wins[!winner])
        ADVISE(frame, "The match is drawn, %d all.", game->wins[winner]);
    else
        ADVISE(frame, "%s wins the match, %d to %d.", tictactoe_name(game, winner),
               game->wins[winner], game->wins[!winner]);
}

static void annotate(const Stage *stage, Frame *frame)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    if (stage->hint.found)
        stage_mark(stage, frame, MARK_HINT, (uint8_t)stage->hint.move);
    if (stage->question.name && game->options.names[game->side][0])
        ADVISE(frame, "Press Enter when the name is done.");
    else if (stage->question.name)
        ADVISE(frame, "Type a name, or press Enter for this one:");
    if (stage->question.wants_move && game->moves < 2)
        ADVISE(frame, "%s",
               stage->features & HOST_TOUCH ? "Touch a cell."
                                            : "Click a cell, or press its number.");
    if (game->asking == TICTACTOE_AT_MATCH_END)
        name_winner(stage, frame);
}

static void tell_options(const Options *options, Buffer *out)
{
    if (options->values[MATCH_PLAYERS] == 2)
        say(out, "two players, ");
    else
        say(out, "difficulty %d, ", options->values[MATCH_LEVEL]);
    say_count(out, options->values[MATCH_POINTS], "point");
}

// The perfect player against the one that can be beaten.
static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const Rulebook *rules = &tictactoe_rulebook;
    return (rules->turn(state) == TURN_PLAYER ? rules->hint : rules->choose)(state, NULL);
}

static const HelpText help[] = {
    {.text = "Three in a row wins a point. Choose a cell before the timer runs "
             "out, or you lose the turn.\n"
             "\n"
             "On the menu, choosing an option changes it:\n"
             "0 Start\tasks for names, and begins the match\n"
             "1 Players\tone against the Spectrum, or two\n"
             "2 Points\thow many win the match\n"
             "3 Time\tseconds for each turn\n"
             "4 Draws\thow many end the match\n"
             "5 Difficulty\t1 and 2 can be beaten; 3 cannot"},
    {"\nA cell's number chooses it, and Tab stops the clock.", .lacks = HOST_TOUCH},
    {0},
};

static const Screens screens = {
    .face = {.title = "Tic-tac-toe",
             .credit = "Juan Antonio Rubio García, 2019",
             .history =
                 "Written for the ZX Spectrum to teach Z80 assembly, a chapter at a time: a match "
                 "against the clock, for one player or two, with a tune for everything.",
             .accent = 0x4FE0E6,
             .emblem = {"................", ".c...c.g..yyy...", "..c.c..g.y...y..",
                        "...c...g.y...y..", "..c.c..g.y...y..", ".c...c.g..yyy...",
                        ".......g........", ".ggggggggggggg..", ".......g........",
                        "..yyy..g.c...c..", ".y...y.g..c.c...", ".y...y.g...c....",
                        ".y...y.g..c.c...", "..yyy..g.c...c.."}},
    COMMON_SCREENS,
    .today = &tictactoe_today,
    .read_options = read_options,
    .actions = actions,
    .step_name = "Move",
    .demo_ticks = 7};

const GameType tictactoe_game = {.name = "tictactoe",
                                 .title = "Tic-tac-toe",
                                 .summary = "tic-tac-toe, from the ZX Spectrum",
                                 .options = tictactoe_options,
                                 .looks = looks,
                                 .rules = &tictactoe_rulebook,
                                 .screens = &screens};
