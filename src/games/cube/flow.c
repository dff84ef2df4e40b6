// Each function here answers one value of `asking`: it finds the screen drawn for that, leaves it
// drawn for the next, and returns false if the game is to be left.
#include "games/cube/flow.h"

#include "machine/machine.h"
#include "machine/tune.h"

#define STAGE_MILLISECONDS   200
#define BLIP_MILLISECONDS    50
#define REFUSAL_MILLISECONDS 700
#define ENDING_MILLISECONDS  200 // for each note, and for the breath before the first

static const uint8_t win_tune[] = {NOTE(C, 4), NOTE(E, 4), NOTE(G, 4), NOTE(C, 5), TUNE_END};
static const uint8_t loss_tune[] = {NOTE(C, 5), NOTE(G, 4), NOTE(E, 4), NOTE(C, 4), TUNE_END};

// The next event, with letters in capitals.
static Event read_event(void)
{
    Event event = machine_wait_event(WAIT_FOREVER);
    return event >= 'a' && event <= 'z' ? (Event)(event - 'a' + 'A') : event;
}

// 'Y', 'N' or EVENT_LEAVE.
static Event read_yes_or_no(void)
{
    Event event;
    do
        event = read_event();
    while (event != 'Y' && event != 'N' && event != EVENT_LEAVE);
    return event;
}

static void go_to_levels(Cube *game, const CubeView *view, uint8_t levels)
{
    game->asking = CUBE_AT_LEVEL;
    view->draw(game, levels);
}

static bool await_reader(Cube *game, const CubeView *view, uint8_t levels)
{
    if (read_event() == EVENT_LEAVE)
        return false;
    go_to_levels(game, view, levels);
    return true;
}

static bool ask_level(Cube *game, const CubeView *view, uint8_t levels)
{
    Event event;
    do {
        event = read_event();
        if (event == EVENT_LEAVE)
            return false;
    } while (event < '1' || event > '0' + levels);
    game->options.level = (uint8_t)(event - '0');
    cube_begin(game, 0); // only to show an empty board
    game->asking = CUBE_AT_FIRST;
    view->draw(game, levels);
    return true;
}

static bool ask_who_is_first(Cube *game, const CubeView *view)
{
    Event event = read_yes_or_no();
    if (event == EVENT_LEAVE)
        return false;
    game->options.human_first = event == 'Y';
    cube_begin(game, machine_entropy());
    view->draw_prompt(game);
    machine_report(REPORT_BEGIN, 0);
    return true;
}

// Old lines sound again, so that the player can hear the score.
static void blip_lines(const Cube *game)
{
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        uint8_t owner = cube_line_owner(game->cells, line);
        if (owner != CUBE_EMPTY) {
            machine_tone(owner == CUBE_O ? NOTE(C, 4) : NOTE(C, 5), BLIP_MILLISECONDS);
            machine_pause(BLIP_MILLISECONDS);
        }
    }
}

static void sound_result(const Cube *game)
{
    uint8_t yours = cube_score(game->cells, CUBE_O);
    uint8_t mine = cube_score(game->cells, CUBE_X);
    machine_pause(ENDING_MILLISECONDS);
    if (yours != mine) {
        tune_play(yours > mine ? win_tune : loss_tune, ENDING_MILLISECONDS);
    } else {
        machine_tone(NOTE(G, 4), ENDING_MILLISECONDS);
        machine_pause(BLIP_MILLISECONDS); // or the two would sound as one
        machine_tone(NOTE(G, 4), ENDING_MILLISECONDS);
    }
}

static void play(Cube *game, const CubeView *view, uint8_t cell)
{
    cube_apply(game, cell);
    machine_report(REPORT_MOVE, cell);
    if (game->asking == CUBE_AT_END)
        machine_report(REPORT_END, cell);
    view->draw_move(game);
    blip_lines(game);
    view->draw_prompt(game);
    if (game->asking == CUBE_AT_END)
        sound_result(game);
}

// Reads a letter and a digit, and gives the event of pointing at that cell. Whatever interrupts
// them is given as it is.
static Event read_entry(const CubeView *view)
{
    Event letter = read_event();
    if (letter < 'A' || letter > 'C')
        return letter;
    view->echo(0, (char)letter);
    Event digit = read_event();
    if (digit < '1' || digit > '9')
        return digit;
    view->echo(1, (char)digit);
    return (Event)(EVENT_CELL + 9 * (letter - 'A') + (digit - '1'));
}

static bool ask_move(Cube *game, const CubeView *view)
{
    for (;;) {
        Event event = read_entry(view);
        if (event == EVENT_LEAVE)
            return false;
        uint8_t cell = EVENT_CELL_OF(event);
        if (EVENT_IS_CELL(event) && cell < CUBE_CELLS) {
            if (game->cells[cell] == CUBE_EMPTY) {
                play(game, view, cell);
                return true;
            }
            view->say_taken(cell);
            machine_report(REPORT_REFUSAL, cell);
            machine_pause(REFUSAL_MILLISECONDS);
        }
        view->draw_prompt(game);
    }
}

static bool think(Cube *game, const CubeView *view, const CubeOpponent *opponent)
{
    CubeChoice choice;
    opponent->choose(opponent->context, game, &choice);
    for (uint8_t stage = 0; stage < choice.stages; stage++) {
        if (stage < choice.misses)
            view->add_dot(stage);
        machine_pause(STAGE_MILLISECONDS);
    }
    if (machine_poll() == THINK_LEAVE)
        return false;
    play(game, view, choice.cell);
    return true;
}

static bool offer_another(Cube *game, const CubeView *view, uint8_t levels)
{
    if (read_yes_or_no() != 'Y')
        return false;
    go_to_levels(game, view, levels);
    return true;
}

static bool answer(Cube *game, const CubeView *view, const CubeOpponent *opponent)
{
    switch (game->asking) {
    case CUBE_AT_INSTRUCTIONS:
        return await_reader(game, view, opponent->levels);
    case CUBE_AT_LEVEL:
        return ask_level(game, view, opponent->levels);
    case CUBE_AT_FIRST:
        return ask_who_is_first(game, view);
    case CUBE_AT_MOVE:
        return ask_move(game, view);
    case CUBE_AT_THINKING:
        return think(game, view, opponent);
    default:
        return offer_another(game, view, opponent->levels);
    }
}

void cube_run(Cube *game, const CubeView *view, const CubeOpponent *opponent)
{
    view->draw(game, opponent->levels);
    while (answer(game, view, opponent)) {
    }
}
