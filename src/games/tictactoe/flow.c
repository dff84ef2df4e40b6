// Each function here answers one value of `asking`: it finds the screen drawn for that, leaves it
// drawn for the next, and returns false if the host says to leave.
#include "games/tictactoe/flow.h"

#include "machine/machine.h"
#include "machine/tune.h"

#define SECOND          1000
#define BEAT            125
#define WARNING_SECONDS 3
#define TURN_NOTE       NOTE(B, 5)
#define WARNING_NOTE    SHARP(A, 4)
#define LEFT_GAME       0xFF

#define PICTURE_MILLISECONDS 2000

// clang-format off
static const uint8_t occupied_tune[] = {NOTE(B, 2), SHARP(D, 2), TUNE_END};
static const uint8_t lost_turn_tune[] = {
    NOTE(C, 3), NOTE(D, 3), NOTE(E, 3), NOTE(D, 3), NOTE(C, 2), TUNE_END};
static const uint8_t thinking_tune[] = {
    NOTE(C, 4), NOTE(C, 4), NOTE(D, 4), NOTE(C, 4), NOTE(E, 4), NOTE(D, 4), NOTE(C, 4), TUNE_END};
static const uint8_t draw_tune[] = {
    NOTE(C, 3), NOTE(D, 3), NOTE(B, 3), NOTE(D, 3), NOTE(A, 3), NOTE(D, 3), NOTE(G, 3),
    NOTE(D, 3), NOTE(F, 3), NOTE(D, 3), NOTE(E, 3), NOTE(D, 3), NOTE(C, 3), TUNE_END};
static const uint8_t win_tune[] = {
    NOTE(C, 4), NOTE(E, 4), NOTE(G, 4), NOTE(C, 4), NOTE(E, 4), NOTE(G, 4),
    NOTE(C, 4), NOTE(E, 4), NOTE(F, 4), NOTE(E, 4), NOTE(D, 4), NOTE(E, 4),
    NOTE(C, 4), NOTE(E, 4), NOTE(G, 4), NOTE(C, 4), NOTE(E, 4), NOTE(G, 4),
    NOTE(C, 4), NOTE(E, 4), NOTE(F, 4), NOTE(E, 4), NOTE(D, 4), NOTE(C, 4), TUNE_END};
// clang-format on

static void cycle(uint8_t *value, uint8_t first, uint8_t step, uint8_t last)
{
    *value = *value < last ? (uint8_t)(*value + step) : first;
}

static void begin_name(Tictactoe *game, uint8_t side)
{
    game->asking = TICTACTOE_AT_NAME;
    game->side = side;
    game->options.names[side][0] = '\0';
}

static bool ask_options(Tictactoe *game, const TictactoeView *view, uint8_t levels)
{
    TictactoeOptions *options = &game->options;
    for (;;) {
        switch (machine_wait_event(WAIT_FOREVER)) {
        case EVENT_LEAVE:
            return false;
        case '0' + TICTACTOE_MENU_START:
            begin_name(game, TICTACTOE_X);
            view->draw(game);
            return true;
        case '0' + TICTACTOE_MENU_PLAYERS:
            cycle(&options->players, 1, 1, 2);
            break;
        case '0' + TICTACTOE_MENU_POINTS:
            cycle(&options->points, 1, 1, 5);
            break;
        case '0' + TICTACTOE_MENU_TIME:
            cycle(&options->seconds, 5, 5, 30);
            break;
        case '0' + TICTACTOE_MENU_DRAWS:
            cycle(&options->draw_limit, 3, 2, 9);
            break;
        case '0' + TICTACTOE_MENU_LEVEL:
            cycle(&options->level, 1, 1, levels);
            break;
        default:
            break;
        }
        view->draw_options(options);
    }
}

static bool read_name(Tictactoe *game, const TictactoeView *view)
{
    char *name = game->options.names[game->side];
    uint8_t length = 0;
    while (name[length])
        length++;
    for (;;) {
        Event event = machine_wait_event(WAIT_FOREVER);
        if (event == EVENT_LEAVE)
            return false;
        if (event == KEY_ENTER && length > 0)
            return true;
        if (event == KEY_BACKSPACE && length > 0)
            length--;
        else if (event >= ' ' && event <= '~' && length < TICTACTOE_NAME_LENGTH)
            name[length++] = (char)event;
        name[length] = '\0';
        view->draw_names(game);
    }
}

static bool ask_name(Tictactoe *game, const TictactoeView *view)
{
    if (!read_name(game, view))
        return false;
    if (game->side == TICTACTOE_X && game->options.players == 2) {
        begin_name(game, TICTACTOE_O);
        view->draw_names(game);
    } else {
        tictactoe_begin(game, machine_entropy());
        view->draw(game);
        machine_report(REPORT_BEGIN, 0);
    }
    return true;
}

static void play(Tictactoe *game, const TictactoeView *view, uint8_t move)
{
    uint8_t mover = game->side;
    tictactoe_apply(game, move);
    machine_report(REPORT_MOVE, move);
    if (game->asking == TICTACTOE_AT_MATCH_END)
        machine_report(REPORT_END, move);

    if (move == TICTACTOE_LOST_TURN) {
        view->say_lost_turn(game, mover);
        tune_play(lost_turn_tune, BEAT);
    } else {
        view->draw_move(game, move);
    }
    view->draw_timer(game);
    if (game->asking == TICTACTOE_AT_POINT_END || game->asking == TICTACTOE_AT_MATCH_END) {
        view->say_result(game);
        if (game->struck == TICTACTOE_NO_LINE)
            tune_play(draw_tune, BEAT);
        else
            tune_play(win_tune, BEAT);
    }
    view->draw_message(game);
}

static uint8_t cell_of(Event event)
{
    Event cell = (Event)(EVENT_IS_CELL(event) ? EVENT_CELL_OF(event) : event - '1');
    return cell < TICTACTOE_CELLS ? (uint8_t)cell : TICTACTOE_NO_CELL;
}

static void count_down(Tictactoe *game, const TictactoeView *view)
{
    game->seconds_left--;
    view->draw_timer(game);
    if (game->seconds_left <= WARNING_SECONDS)
        machine_tone(WARNING_NOTE, BEAT);
}

static void prompt(const Tictactoe *game, const TictactoeView *view)
{
    machine_forget_keys();
    view->draw_message(game);
    machine_tone(TURN_NOTE, BEAT);
}

// A move, or LEFT_GAME. Only time spent waiting counts, so the timer stands still during sounds.
static uint8_t read_move(Tictactoe *game, const TictactoeView *view)
{
    uint16_t waited = 0; // of the current second
    bool timed = game->options.seconds > 0;
    prompt(game, view);
    while (!timed || game->seconds_left > 0) {
        uint16_t start = machine_milliseconds();
        Event event = machine_wait_event(timed ? (uint16_t)(SECOND - waited) : WAIT_FOREVER);
        if (event == EVENT_LEAVE)
            return LEFT_GAME;
        uint16_t spent = (uint16_t)(machine_milliseconds() - start);

        uint8_t cell = cell_of(event);
        if (cell != TICTACTOE_NO_CELL) {
            if (game->cells[cell] == TICTACTOE_EMPTY)
                return cell;
            view->say_occupied();
            machine_report(REPORT_REFUSAL, cell);
            tune_play(occupied_tune, 2 * BEAT);
            prompt(game, view);
        }
        if (spent < SECOND - waited) {
            waited = (uint16_t)(waited + spent);
        } else if (timed) {
            waited = 0;
            count_down(game, view);
        }
    }
    return TICTACTOE_LOST_TURN;
}

static bool ask_move(Tictactoe *game, const TictactoeView *view)
{
    uint8_t move = read_move(game, view);
    if (move == LEFT_GAME)
        return false;
    play(game, view, move);
    return true;
}

static bool think(Tictactoe *game, const TictactoeView *view, const TictactoeOpponent *opponent)
{
    tune_play(thinking_tune, BEAT);
    if (machine_poll() == THINK_LEAVE)
        return false;
    play(game, view, opponent->choose(game->cells, game->options.level, game->seed, game->moves));
    return true;
}

static bool next_point(Tictactoe *game, const TictactoeView *view)
{
    if (machine_poll() == THINK_LEAVE)
        return false;
    tictactoe_next_point(game);
    view->draw(game);
    return true;
}

static bool return_to_menu(Tictactoe *game, const TictactoeView *view)
{
    machine_forget_keys();
    if (machine_wait_event(WAIT_FOREVER) == EVENT_LEAVE)
        return false;
    game->asking = TICTACTOE_AT_MENU;
    view->draw(game);
    return true;
}

static bool answer(Tictactoe *game, const TictactoeView *view, const TictactoeOpponent *opponent)
{
    switch (game->asking) {
    case TICTACTOE_AT_MENU:
        return ask_options(game, view, opponent->levels);
    case TICTACTOE_AT_NAME:
        return ask_name(game, view);
    case TICTACTOE_AT_MOVE:
        return ask_move(game, view);
    case TICTACTOE_AT_THINKING:
        return think(game, view, opponent);
    case TICTACTOE_AT_POINT_END:
        return next_point(game, view);
    default:
        return return_to_menu(game, view);
    }
}

void tictactoe_run(Tictactoe *game, const TictactoeView *view, const TictactoeOpponent *opponent)
{
    view->draw(game);
    while (answer(game, view, opponent)) {
    }
}

void tictactoe_show_picture(void (*draw_picture)(void))
{
    draw_picture();
    machine_wait_event(PICTURE_MILLISECONDS);
}
