// 3D noughts and crosses. Lines in three dimensions are hard to see, so the score runs in the
// status line, a move's new lines are marked, and the player can go through all the others.
#include "games/cube/flow.h"
#include "games/cube/view.h"
#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"
#include "shell/games/cube/rulebook.h"
#include "shell/games/cube/today.h"
#include "shell/session/state.h"

#define MOST_LINES_AT_ONCE 4 // more would be a tangle

static const OptionRow looks[LOOK_COUNT + 1] = {
    [LOOK_THREATS] = {"threats", 0, 1, words_no_yes, .flag = "threats",
                      .help = "in Today, mark the cells that would finish a line", .rare = true},
};

static const CubeView *view_for(const Stage *stage)
{
    return stage_uses_cells(stage) ? &cube_cells_view : &cube_spectrum_view;
}

static void prepare(Stage *stage)
{
    cube_init(CUBE_OF(&stage->state));
    options_default(OPTIONS_OF(&stage->state), cube_options);
}

static Screen draw(Stage *stage)
{
    view_for(stage)->draw(CUBE_OF(&stage->state), CUBE_PERFECT_LEVEL);
    if (stage->watched)
        view_for(stage)->clear_prompt();
    if (stage_uses_cells(stage))
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_SPECTRUM, .video = spectrum_video, .border = INK_WHITE};
}

// A game begun here is remembered as the last, which must not cost the player the names and the
// order that only Today's dialog has.
static void carry_texts(Stage *stage)
{
    Options *options = OPTIONS_OF(&stage->state);
    for (int i = 0; i < MAX_OPTION_TEXTS; i++)
        if (!options->texts[i][0])
            option_set_text(options, i, stage_last_options(stage)->texts[i]);
}

static void run(Stage *stage, const Opponent *opponent)
{
    carry_texts(stage);
    const CubeOpponent table = cube_opponent(opponent);
    cube_run(CUBE_OF(&stage->state), view_for(stage), &table);
}

static void ask_level(const CubeView *view, Question *question)
{
    question->prompt = "Choose a skill level.";
    for (uint8_t level = 1; level <= (uint8_t)CUBE_PERFECT_LEVEL; level++) {
        Answer *answer = question_add(question, "", (char[]){(char)('0' + level), '\0'});
        PHRASE(answer->label, "Level %d", level);
        view->level_area(level, &answer->area);
    }
}

static void ask_yes_or_no(const CubeView *view, Question *question, const char *prompt)
{
    question->prompt = prompt;
    view->answer_area(true, &question_add(question, "Yes", "y")->area);
    view->answer_area(false, &question_add(question, "No", "n")->area);
}

static void ask(const Stage *stage, Question *question)
{
    const CubeAsking asking = CUBE_OF(&stage->state)->asking;
    question->topic = (uint8_t)asking;
    question->in_game =
        asking == CUBE_AT_MOVE || asking == CUBE_AT_THINKING || asking == CUBE_AT_END;
    question->wants_move = asking == CUBE_AT_MOVE;
    question->thinking = asking == CUBE_AT_THINKING;

    if (asking == CUBE_AT_INSTRUCTIONS) {
        question->prompt = "Fill the cube in turn. Whoever has more lines of three wins.";
        question->any_key = true;
        question_add(question, "Continue", " ");
    } else if (asking == CUBE_AT_LEVEL) {
        ask_level(view_for(stage), question);
    } else if (asking == CUBE_AT_FIRST) {
        ask_yes_or_no(view_for(stage), question, "Do you want to go first?");
    } else if (asking == CUBE_AT_END) {
        ask_yes_or_no(view_for(stage), question, "Another game?");
    }

    if (!question->in_game)
        return;
    Board *board = &question->board;
    *board = (Board){CUBE_CELLS, .columns = 3, .rightward = 1, .downward = 1, .home = CUBE_CENTRE};
    board->slanted = true;
    cube_remark_on_line(stage, question);
    for (uint8_t cell = 0; cell < CUBE_CELLS; cell++)
        view_for(stage)->cell_area(cell, &board->areas[cell]);
}

static int line_count(const Cube *game)
{
    return cube_score(game->cells, CUBE_O) + cube_score(game->cells, CUBE_X);
}

static void mark_line(const Stage *stage, Frame *frame, uint8_t line)
{
    for (int i = 0; i < 3; i++)
        stage_mark(stage, frame, MARK_LINE, cube_lines[line][i]);
}

static void mark_new_lines(const Stage *stage, Frame *frame)
{
    const Cube *game = CUBE_OF(&stage->state);
    int marked = 0;
    for (uint8_t line = 0; line < CUBE_LINES && marked < MOST_LINES_AT_ONCE; line++) {
        if (cube_line_has(line, game->last) && cube_line_owner(game->cells, line) != CUBE_EMPTY) {
            mark_line(stage, frame, line);
            marked++;
        }
    }
}

static void annotate(const Stage *stage, Frame *frame)
{
    const Cube *game = CUBE_OF(&stage->state);
    if (!stage->question.in_game)
        return;
    if (cube_chosen_line(stage) < CUBE_LINES) {
        cube_advise_on_line(stage, frame);
        mark_line(stage, frame, cube_chosen_line(stage));
        return;
    }

    stage_mark(stage, frame, MARK_LAST, game->last);
    mark_new_lines(stage, frame);
    if (stage->hint.found)
        stage_mark(stage, frame, MARK_HINT, (uint8_t)stage->hint.move);
    if (game->filled < 2 && stage->question.wants_move)
        ADVISE(frame, "%s",
               stage->features & HOST_TOUCH
                   ? "Touch a cell, or its button."
                   : "Click a cell, or type its letter and number, such as A1.");
    else
        ADVISE(frame, "%s: you (O) %d, Spectrum (X) %d",
               game->filled == CUBE_CELLS ? "Lines in all" : "Lines so far",
               cube_score(game->cells, CUBE_O), cube_score(game->cells, CUBE_X));
}

static void tell_options(const Options *options, Buffer *out)
{
    char words[LABEL_SIZE];
    Buffer opponent = buffer_over(words, sizeof words);
    cube_tell_opponent(options, &opponent);
    buffer_add(out, words + sizeof ", " - 1);
    if (!cube_is_puzzle(options) && !cube_is_for_two(options))
        say(out, ", you go %s", options->values[CUBE_COMPUTER_FIRST] ? "second" : "first");
}

// Level 3 for both sides.
static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const Cube *game = CUBE_OF(state);
    CubeChoice choice;
    cube_choose_for(game->side, game->cells, CUBE_ORIGINAL_LEVELS, game->seed, NULL, &choice);
    return choice.cell;
}

static const HelpText help[] = {
    {.text = "The three grids are the floors of one cube. You are O and the Spectrum is X. Take "
             "turns until the cube is full: whoever then has more lines of three wins.\n"
             "\n"
             "Any straight line counts: along a floor (A1 A2 A3), straight down (A1 B1 C1), down a "
             "side (A1 B2 C3) or through the middle (A1 B5 C9).\n"},
    {"B5\ta letter and a number move; so does a click\n"
     "F6\tshows the finished lines, one by one\n",
     .lacks = HOST_TOUCH},
    {.text = "Levels 1 to 3 are the original's. Level 4 never loses."},
    {0},
};

static const char *lacks_lines(const Session *session)
{
    return line_count(CUBE_OF(&session->stage.state)) > 0 ? NULL : "No line is finished yet.";
}

static void show_next_line(Session *session)
{
    uint8_t *shown = &session->stage.scratch[LINE_SHOWN];
    *shown = (uint8_t)((*shown + 1) % (line_count(CUBE_OF(&session->stage.state)) + 1));
    session->messages.status[0] = '\0';
}

static bool is_here(const Session *session)
{
    return session->stage.type->looks == looks && session->scene != SCENE_STUDY;
}

static const ActionRow actions[] = {
    {"Threats", .ranks = {[LIST_MENU] = 75, [BAR_OF_GAME] = 71, [BAR_OF_TABLE] = 40},
     .keys = {KEY_F(5), KEY_CONTROL('B')}, .icon = ICON_EYE, .help = "cube: threats",
     .needs = IN_TODAY | IN_GAME, .applies = is_here, .setting = &looks[LOOK_THREATS]},
    {"Lines", .ranks = {[LIST_MENU] = 80, [BAR_OF_GAME] = 72, [BAR_OF_TABLE] = 50},
     .icon = ICON_PEN, .keys = {KEY_F(6), KEY_CONTROL('N')}, .help = "cube: lines",
     .needs = IN_GAME, .applies = is_here, .obstacle = lacks_lines, .perform = show_next_line,
     .closes_pages = true},
    {0},
};

static const Screens screens = {
    .face =
        {.title = "3D Noughts",
         .credit = "3D Noughts & Crosses, by Bill Welch",
         .history =
             "A BASIC game for the ZX Spectrum, played in a cube of 27 cells and 49 lines. Every "
             "cell gets filled, and every line of three counts.",
         .accent = 0xFF8A80,
         .emblem = {"....wwwwwwwwwwww", "...wwbbwwwwrrww.", "..wwwwwwwwwwww..", ".wwwwwwwwwwww...",
                    "................", "....wwwwwwwwwwww", "...wwwwwbbwwwww.", "..wwwwwwwwwwww..",
                    ".wwwwwwwwwwww...", "................", "....wwwwwwwwwwww", "...wwwwwwwwwwww.",
                    "..wrrwwwwbbwww..", ".wwwwwwwwwwww..."},
         .keypad = {"ABC", "123456789"}},
    COMMON_SCREENS,
    .today = &cube_today,
    .actions = actions,
    .step_name = "Move",
    .demo_ticks = 6};

const GameType cube_game = {.name = "cube",
                            .title = "3D noughts and crosses",
                            .gloss = "3D noughts and crosses",
                            .summary = "3D noughts and crosses, from the ZX Spectrum",
                            .options = cube_options,
                            .looks = looks,
                            .rules = &cube_rulebook,
                            .screens = &screens};
