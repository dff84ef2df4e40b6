// Tic-tac-toe: its menu and names can be answered without a keyboard too.
#include "games/tictactoe/flow.h"
#include "games/tictactoe/view.h"
#include "shell/session/cabinet.h"
#include "shell/session/compose.h"
#include "shell/session/phrase.h"

#define CENTRE 4

static const TictactoeView *view_for(const Session *session)
{
    return session->cells ? &tictactoe_cells_view : &tictactoe_spectrum_view;
}

static Screen draw(const Session *session, GameState *state)
{
    state->tictactoe.options.one_shape = session->keeper->settings.one_shape;
    view_for(session)->draw(&state->tictactoe);
    if (session->stage == STAGE_REPLAY && state->tictactoe.asking == TICTACTOE_AT_MATCH_END)
        view_for(session)->say_result(&state->tictactoe); // in place of "Press any key"
    if (session->opening)
        tictactoe_spectrum_picture(); // only a screenshot draws at that time
    if (session->cells)
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_SPECTRUM, .video = spectrum_video, .border = INK_BLACK};
}

// Options that the menu cannot give, such as those of a game by text, are not carried into it.
static void prepare(Session *session)
{
    const GameOptions *last = &session->keeper->settings.games[GAME_TICTACTOE];
    Tictactoe *game = &session->state.tictactoe;
    tictactoe_init(game);
    game->options.players = last->players;
    game->options.points = last->points;
    game->options.level = last->level;
    if (last->seconds > 0)
        game->options.seconds = last->seconds;
    if (last->draws > 1)
        game->options.draw_limit = last->draws;

    session->screen = draw(session, &session->state);
    session->opening = true;
    tictactoe_show_picture(session->cells ? tictactoe_cells_picture : tictactoe_spectrum_picture);
    session->opening = false;
}

static void run(Session *session)
{
    tictactoe_next_point(&session->state.tictactoe);
    tictactoe_run(&session->state.tictactoe, view_for(session), &tictactoe_full_opponent);
}

static void ask_menu(const TictactoeView *view, Question *question)
{
    static const char *const labels[TICTACTOE_MENU_ENTRIES] = {"Start", "Players", "Points",
                                                               "Time",  "Draws",   "Difficulty"};
    question->prompt = "Choose Start, or change an option.";
    for (uint8_t entry = 0; entry != TICTACTOE_MENU_ENTRIES; entry++)
        view->entry_area(
            entry,
            &question_add(question, labels[entry], (char[]){(char)('0' + entry), '\0'})->area);
}

// Until something is typed, the name last used is on offer.
static void ask_name(const Session *session, Question *question)
{
    const Tictactoe *game = &session->state.tictactoe;
    const char *last = session->keeper->settings.games[GAME_TICTACTOE].names[game->side];
    const char *name = last[0] ? last : game->side == TICTACTOE_X ? "Player 1" : "Player 2";
    const bool typing = game->options.names[game->side][0] != '\0';

    question->prompt = game->side == TICTACTOE_X ? "Player 1, your name?" : "Player 2, your name?";
    question->wants_text = true;
    question_add(question, typing ? "OK" : name, typing ? "" : name)->event = KEY_ENTER;
}

static void ask(const Session *session, Question *question)
{
    const Tictactoe *game = &session->state.tictactoe;
    if (session->opening) {
        question->topic = UINT8_MAX;
        question->any_key = true;
        question_add(question, "Continue", " ");
        return;
    }

    question->topic = (uint8_t)(game->asking * 2 + game->side);
    if (game->asking == TICTACTOE_AT_MENU) {
        ask_menu(view_for(session), question);
        return;
    }
    if (game->asking == TICTACTOE_AT_NAME) {
        ask_name(session, question);
        return;
    }

    question->in_game = true;
    question->wants_move = game->asking == TICTACTOE_AT_MOVE;
    question->thinking = game->asking == TICTACTOE_AT_THINKING;
    question->any_key = game->asking == TICTACTOE_AT_MATCH_END;
    question->timed = !question->any_key && game->options.seconds > 0;
    if (question->any_key)
        question_add(question, "Continue", " ");

    Board *board = &question->board;
    *board = (Board){TICTACTOE_CELLS, .columns = 3, .rightward = 1, .downward = 1, .home = CENTRE};
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++)
        view_for(session)->cell_area(cell, &board->areas[cell]);
}

static void annotate(Session *session, Frame *frame)
{
    const Tictactoe *game = &session->state.tictactoe;
    if (session->has_hint)
        compose_mark(session, MARK_HINT, (uint8_t)session->hint);
    if (session->question.wants_text)
        PHRASE(frame->status, "Type a name, or press Enter for this one:");
    if (session->question.wants_text && game->options.names[game->side][0])
        PHRASE(frame->status, "Press Enter when the name is done.");
    if (session->question.wants_move && game->moves < 2)
        PHRASE(frame->status, "Click a cell, or press its number.");
}

static void tell_options(const GameOptions *options, Buffer *out)
{
    if (options->players == 2)
        say(out, "two players, ");
    else
        say(out, "difficulty %d, ", options->level);
    say_count(out, options->points, "point");
}

// The perfect player against the one that can be beaten.
static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const Rulebook *rules = &tictactoe_rulebook;
    return (rules->turn(state) == TURN_PLAYER ? rules->hint : rules->choose)(state, NULL);
}

const Cabinet tictactoe_cabinet = {
    .title = "Tic-tac-toe",
    .credit = "Juan Antonio Rubio Garcia, 2019",
    .credit_utf8 = "Juan Antonio Rubio García, 2019",
    .history = "Written for the ZX Spectrum to teach Z80 assembly, a chapter at a time: a match "
               "against the clock, for one player or two, with a tune for everything.",
    .help = "Three in a row wins a point. Click a cell or press its number before the timer runs "
            "out, or you lose the turn.\n"
            "\n"
            "On the menu, a number or a click changes each option:\n"
            "0 Start\tasks for names, and begins the match\n"
            "1 Players\tone against the Spectrum, or two\n"
            "2 Points\thow many win the match\n"
            "3 Time\tseconds for each turn\n"
            "4 Draws\thow many end the match\n"
            "5 Difficulty\t1 and 2 can be beaten; 3 cannot\n"
            "\n"
            "Tab stops the clock.",
    .prepare = prepare,
    .draw = draw,
    .run = run,
    .ask = ask,
    .annotate = annotate,
    .tell_options = tell_options,
    .demo_move = demo_move,
    .demo_ticks = 7,
};
