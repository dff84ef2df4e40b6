// What stands round the board: the two sides, the score and the timer.
#include "shell/games/tictactoe/today.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"
#include "shell/session/host.h"
#include "shell/session/solved_study.h"

static const char *const levels[] = {"", "Easy", "Clever", "Perfect"};

static void ask(const Stage *stage, Question *question)
{
    (void)stage;
    question->board = MATCH_BOARD;
}

static bool is_for_one(const Options *options)
{
    return options->values[MATCH_PLAYERS] == 1;
}

static bool is_for_two(const Options *options)
{
    return !is_for_one(options);
}

static void describe_seat(const Stage *stage, int side, Seat *seat)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    const Options *options = &stage->record->options;
    const char *name = tictactoe_player(options, side);
    const bool is_computer = side == TICTACTOE_O && is_for_one(options);
    const bool is_nameless =
        is_for_one(options) && ascii_same(name, tictactoe_player(&(Options){0}, side));
    PHRASE(seat->name, "%s", is_computer ? "Spectrum" : is_nameless ? YOU : name);
    PHRASE(seat->detail, "%s", is_computer ? levels[game->options.level] : "");
    PHRASE(seat->score, "%d", game->wins[side]);
    seat->to_move = game->side == side && game->asking != TICTACTOE_AT_POINT_END;
}

static void describe(const Stage *stage, Table *table, Frame *frame)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    const int leader = game->wins[TICTACTOE_O] > game->wins[TICTACTOE_X];
    char standing[STATUS_SIZE];
    for (int side = 0; side < 2; side++)
        describe_seat(stage, side, &table->seats[side]);
    table->has_timer = stage->question.seconds_left > 0;
    PHRASE(table->reason, "%d point%s to %d, with %d draw%s", game->wins[leader],
           game->wins[leader] == 1 ? "" : "s", game->wins[!leader], game->draws,
           game->draws == 1 ? "" : "s");
    PHRASE(standing, "First to %d wins. Draws: %d of %d.", game->options.points, game->draws,
           game->options.draw_limit);

    const char *mover = table->seats[game->side].name, *last = table->seats[!game->side].name;
    const bool lost_turn =
        stage->step > 0 && stage->record->moves[stage->step - 1] == TICTACTOE_LOST_TURN;
    if (game->asking == TICTACTOE_AT_POINT_END && game->struck == TICTACTOE_NO_LINE)
        ADVISE(frame, "A draw: no line can be made.");
    else if (game->asking == TICTACTOE_AT_POINT_END)
        ADVISE(frame, "%s win%s the point.", last, ascii_same(last, YOU) ? "" : "s");
    else if (lost_turn && game->asking != TICTACTOE_AT_MATCH_END)
        ADVISE(frame, "%s ran out of time, and lost the turn.", last);
    else if (stage->question.wants_move && ascii_same(mover, YOU))
        ADVISE(frame, "Your move. %s", standing);
    else if (stage->question.wants_move)
        ADVISE(frame, "%s to move. %s", mover, standing);
}

static const Note *moved(Stage *stage)
{
    static const Note marks[2][2] = {{{90, 520, 620, 35, WAVE_ROUND}},
                                     {{90, 400, 340, 40, WAVE_ROUND}}};
    static const Note point[] = {
        {90, 587, 587, 35, WAVE_ROUND}, {240, 880, 880, 35, WAVE_ROUND}, {0}};
    const Tictactoe *game = MATCH_OF(&stage->state);
    if (game->moves == MATCH_OF(&stage->motion.before)->moves)
        return NULL;
    return game->struck != TICTACTOE_NO_LINE ? point : marks[!game->side];
}

static bool is_whole(const char *typed)
{
    return typed[0];
}

static bool go_on(GameState *state)
{
    const bool played_out = MATCH_OF(state)->asking == TICTACTOE_AT_POINT_END;
    tictactoe_next_point(MATCH_OF(state));
    return played_out;
}

static int seconds(const Stage *stage)
{
    return stage_look(stage, LOOK_TIMER) ? MATCH_OF(&stage->state)->options.seconds : 0;
}

static void name_seconds(const Options *options, int value, Buffer *out)
{
    (void)options;
    say(out, "%d seconds", value);
}

static const FormRow form[] = {
    {"Players", MATCH_PLAYERS, .words = (const char *const[]){"", "One", "Two"}},
    {"Level", MATCH_LEVEL, .words = levels, .applies = is_for_one},
    {"First move", MATCH_COMPUTER_FIRST, .words = (const char *const[]){"You", "Spectrum"},
     .applies = is_for_one},
    {"Your name", MATCH_NAME_1, .applies = is_for_one},
    {"Name of X", MATCH_NAME_1, .applies = is_for_two},
    {"Name of O", MATCH_NAME_2, .applies = is_for_two},
    {"Points to win", .option = MATCH_POINTS},
    {"Draws to end", MATCH_DRAWS, .least = 3, .step = 2},
    {"Time a turn", MATCH_SECONDS, .step = 5, .name = name_seconds},
    {0},
};

static const HelpText lesson[] = {
    {"Three in a row wins a point. Click a cell, or press its number.", .lacks = HOST_TOUCH},
    {"Three in a row wins a point. Tap a cell to mark it.", .needs = HOST_TOUCH},
    {0},
};

static const HelpText help[] = {
    {.text = "\nIf the timer runs out, you lose the turn. Timer turns it off at any time.\n"
             "\nEasy and Clever are the original's two opponents. Perfect cannot be beaten."},
    {0},
};

const TodayView tictactoe_today = {COMMON_TODAY,
                                   .draw = tictactoe_draw_today,
                                   .write = tictactoe_write_today,
                                   .written_size = tictactoe_written_size,
                                   .is_whole = is_whole,
                                   .study = &solved_study,
                                   .go_on = go_on,
                                   .seconds = seconds,
                                   .lost_turn = TICTACTOE_LOST_TURN};
