// 3D noughts and crosses. Lines in three dimensions are hard to see, so the score runs in the
// status line, a move's new lines are marked, and the player can go through all the others.
#include "games/cube/flow.h"
#include "games/cube/view.h"
#include "shell/session/cabinet.h"
#include "shell/session/compose.h"
#include "shell/session/phrase.h"

#define MOST_LINES_AT_ONCE 4 // more would be a tangle

static const CubeView *view_for(const Session *session)
{
    return session->cells ? &cube_cells_view : &cube_spectrum_view;
}

static void prepare(Session *session)
{
    cube_init(&session->state.cube);
}

static Screen draw(const Session *session, GameState *state)
{
    view_for(session)->draw(&state->cube, CUBE_PERFECT_LEVEL);
    if (session->stage == STAGE_REPLAY)
        view_for(session)->clear_prompt();
    if (session->cells)
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_SPECTRUM, .video = spectrum_video, .border = INK_WHITE};
}

static void run(Session *session)
{
    CubeOpponent opponent;
    opponent_for_cube(&session->opponent, &opponent);
    cube_run(&session->state.cube, view_for(session), &opponent);
}

static void ask_level(const CubeView *view, Question *question)
{
    static const char *const labels[] = {"Level 1", "Level 2", "Level 3", "Level 4"};
    question->prompt = "Choose a skill level.";
    for (uint8_t level = 1; level <= (uint8_t)CUBE_PERFECT_LEVEL; level++)
        view->level_area(
            level,
            &question_add(question, labels[level - 1], (char[]){(char)('0' + level), '\0'})->area);
}

static void ask_yes_or_no(const CubeView *view, Question *question, const char *prompt)
{
    question->prompt = prompt;
    view->answer_area(true, &question_add(question, "Yes", "y")->area);
    view->answer_area(false, &question_add(question, "No", "n")->area);
}

static void ask(const Session *session, Question *question)
{
    const CubeAsking asking = session->state.cube.asking;
    question->topic = (uint8_t)asking;
    question->in_game = asking >= CUBE_AT_MOVE;
    question->wants_move = asking == CUBE_AT_MOVE;
    question->thinking = asking == CUBE_AT_THINKING;

    if (asking == CUBE_AT_INSTRUCTIONS) {
        question->prompt = "Fill the cube in turn. Whoever has more lines of three wins.";
        question->any_key = true;
        question_add(question, "Continue", " ");
    } else if (asking == CUBE_AT_LEVEL) {
        ask_level(view_for(session), question);
    } else if (asking == CUBE_AT_FIRST) {
        ask_yes_or_no(view_for(session), question, "Do you want to go first?");
    } else if (asking == CUBE_AT_END) {
        ask_yes_or_no(view_for(session), question, "Another game?");
    }

    if (!question->in_game)
        return;
    Board *board = &question->board;
    *board = (Board){CUBE_CELLS, .columns = 3, .rightward = 1, .downward = 1, .home = CUBE_CENTRE};
    board->slanted = true;
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        view_for(session)->cell_area(cell, &board->areas[cell]);
}

int cube_cabinet_line_count(const Cube *game)
{
    return cube_score(game->cells, CUBE_O) + cube_score(game->cells, CUBE_X);
}

static void mark_line(Session *session, uint8_t line)
{
    for (int i = 0; i < 3; i++)
        compose_mark(session, MARK_LINE, cube_lines[line][i]);
}

static void mark_new_lines(Session *session)
{
    const Cube *game = &session->state.cube;
    int marked = 0;
    for (uint8_t line = 0; line < CUBE_LINES && marked < MOST_LINES_AT_ONCE; line++) {
        const uint8_t *cells = cube_lines[line];
        const bool is_new =
            cells[0] == game->last || cells[1] == game->last || cells[2] == game->last;
        if (is_new && cube_line_owner(game->cells, line) != CUBE_EMPTY) {
            mark_line(session, line);
            marked++;
        }
    }
}

static void show_chosen_line(Session *session, Frame *frame)
{
    const Cube *game = &session->state.cube;
    int number = 0;
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        const uint8_t owner = cube_line_owner(game->cells, line);
        if (owner == CUBE_EMPTY || ++number != session->line_shown)
            continue;
        Buffer status = buffer_over(frame->status, sizeof frame->status);
        say(&status, "Line %d of %d is %s:", number, cube_cabinet_line_count(game),
            owner == CUBE_O ? "yours" : "the Spectrum's");
        for (int i = 0; i < 3; i++)
            say(&status, " %c%c", CUBE_LETTER(cube_lines[line][i]),
                CUBE_DIGIT(cube_lines[line][i]));
        mark_line(session, line);
    }
}

static void annotate(Session *session, Frame *frame)
{
    const Cube *game = &session->state.cube;
    if (!session->question.in_game)
        return;
    if (session->line_shown > 0) {
        show_chosen_line(session, frame);
        return;
    }

    compose_mark(session, MARK_LAST, game->last);
    mark_new_lines(session);
    if (session->has_hint)
        compose_mark(session, MARK_HINT, (uint8_t)session->hint);
    if (game->filled < 2 && session->question.wants_move)
        PHRASE(frame->status, "Click a cell, or type its letter and number, such as A1.");
    else
        PHRASE(frame->status, "%s: you (O) %d, Spectrum (X) %d",
               game->filled == CUBE_CELLS ? "Lines in all" : "Lines so far",
               cube_score(game->cells, CUBE_O), cube_score(game->cells, CUBE_X));
}

static void tell_options(const GameOptions *options, Buffer *out)
{
    say(out, "level %d, you go %s", options->level, options->computer_first ? "second" : "first");
}

// Level 3 for both sides. It plays X, so for O it is shown the cube with the marks exchanged.
static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const Cube *game = &state->cube;
    uint8_t cells[CUBE_CELLS];
    for (int i = 0; i < CUBE_CELLS; i++) {
        const bool kept = game->side == CUBE_X || game->cells[i] == CUBE_EMPTY;
        cells[i] = kept ? game->cells[i] : CUBE_OTHER(game->cells[i]);
    }
    CubeChoice choice;
    cube_choose_original(cells, CUBE_ORIGINAL_LEVELS, game->seed, &choice);
    return choice.cell;
}

const Cabinet cube_cabinet = {
    .title = "3D Noughts",
    .credit = "3D Noughts & Crosses, by Bill Welch",
    .history = "A BASIC game for the ZX Spectrum, played in a cube of 27 cells and 49 lines. Every "
               "cell gets filled, and every line of three counts.",
    .help = "The three grids are the floors of one cube. You are O and the Spectrum is X. Take "
            "turns until the cube is full: whoever then has more lines of three wins.\n"
            "\n"
            "Any straight line counts: along a floor (A1 A2 A3), straight down (A1 B1 C1), down a "
            "side (A1 B2 C3) or through the middle (A1 B5 C9).\n"
            "\n"
            "B5\ta letter and a number move; so does a click\n"
            "F6\tshows the finished lines, one by one\n"
            "\n"
            "Levels 1 to 3 are the original's. Level 4 never loses.",
    .prepare = prepare,
    .draw = draw,
    .run = run,
    .ask = ask,
    .annotate = annotate,
    .tell_options = tell_options,
    .demo_move = demo_move,
    .demo_ticks = 6,
};
