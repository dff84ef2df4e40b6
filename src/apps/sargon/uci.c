// The conversation with a GUI. This thread keeps the options and the position, and never searches.
#include <errno.h>
#include <string.h>

#include "apps/common/line_reader.h"
#include "apps/sargon/commands.h"
#include "apps/sargon/uci_parse.h"
#include "apps/sargon/uci_queue.h"
#include "system/system.h"

enum {
    MAX_LINE = 1 << 20, // the longest game that the rules allow takes a tenth of it
    MAX_EXCESS = 16,    // times that, and the other end is no GUI
};

typedef struct {
    Voice voice;
    UciQueue *queue;
    int defaults[UCI_OPTION_COUNT];
    int options[UCI_OPTION_COUNT];
    TrackedPosition game;
    bool has_game; // false after a bad position, until the next good one
    bool is_new_game;
    unsigned clock_seed; // of this game, for a rated opponent that is given no Seed
} UciState;

// A limit of 0 asks for the least search, not for one without end.
static int64_t limit_of(const UciGo *go, GoNumber which, int64_t most)
{
    int64_t number = go->numbers[which];
    return number == GO_NOT_GIVEN ? 0 : number < 1 ? 1 : number > most ? most : number;
}

static int64_t or_zero(int64_t number)
{
    return number == GO_NOT_GIVEN ? 0 : number;
}

static TimePlan plan_time(const UciGo *go, int side, int overhead)
{
    const int64_t *numbers = go->numbers;
    int64_t own = numbers[GO_WHITE_TIME + side], other = numbers[GO_WHITE_TIME + !side];
    TimeLeft clock = {
        .left = own == GO_NOT_GIVEN ? other : own,
        .increment = or_zero(numbers[GO_WHITE_INCREMENT + side]),
        .moves_to_go = or_zero(numbers[GO_MOVES_TO_GO]),
    };
    TimePlan plan = {0};
    if (clock.left != GO_NOT_GIVEN)
        plan = time_plan_for_clock(&clock, overhead);
    if (numbers[GO_MOVE_TIME] != GO_NOT_GIVEN)
        plan = time_plan_shorter(plan, time_plan_for_move(numbers[GO_MOVE_TIME], overhead));
    return plan;
}

static SearchRequest request_for(const UciState *state, const UciGo *go)
{
    const int *options = state->options;
    SearchRequest request = {
        .setup = {(ChessStyle)options[UCI_STYLE], options[UCI_THREADS], options[UCI_HASH]},
        .depth = (int)limit_of(go, GO_DEPTH, MAX_DEPTH),
        .level = options[UCI_LEVEL],
        .mate = (int)limit_of(go, GO_MATE, MAX_DEPTH / 2),
        .nodes = (uint64_t)limit_of(go, GO_NODES, INT64_MAX),
        .lines = options[UCI_MULTI_PV],
    };
    if (options[UCI_LIMIT_STRENGTH]) {
        request.setup.style = CHESS_STYLE_IMPROVED;
        request.rating = options[UCI_ELO];
        request.seed = options[UCI_SEED] ? (unsigned)options[UCI_SEED] : state->clock_seed;
    }
    if (!go->infinite) {
        request.time = plan_time(go, state->game.position.side, options[UCI_MOVE_OVERHEAD]);
        request.use_book = options[UCI_OWN_BOOK] && !options[UCI_ANALYSE_MODE] && !request.mate;
    }
    return request;
}

static void go(UciState *state, const UciGo *go)
{
    SearchRequest request = request_for(state, go);
    UciOrder order = {
        .has_game = state->has_game,
        .is_new_game = state->is_new_game,
        .infinite = go->infinite,
        .ponder = go->ponder,
        .endless = !request.depth && !request.level && !request.mate && !request.nodes &&
                   !request.rating && !request.time.limited,
        .shows_wdl = state->options[UCI_SHOW_WDL],
        .shows_byte = state->options[UCI_SCORE_BYTE],
        .game = state->game,
        .request = request,
    };
    state->is_new_game = false;
    if (!uci_queue_add(state->queue, &order, &go->only))
        uci_say(&state->voice, "info string no memory to search with\nbestmove 0000");
}

// The old seed counts too, since games may begin within the same millisecond.
static void draw_seed(UciState *state)
{
    state->clock_seed += (unsigned)system_milliseconds() + 1;
}

static void start_game(UciState *state)
{
    Position start;
    position_start(&start);
    tracked_position_begin(&state->game, &start);
    state->has_game = true;
}

static void obey(UciState *state, const UciCommand *command)
{
    if (command->remark[0])
        uci_say(&state->voice, "info string %s", command->remark);
    switch (command->verb) {
    case UCI_NOTHING:
        break;
    case UCI_IDENTIFY:
        uci_say_identity(&state->voice, state->defaults);
        break;
    case UCI_IS_READY:
        uci_say(&state->voice, "readyok");
        break;
    case UCI_SET_OPTION:
        state->options[command->option.id] = command->option.value;
        break;
    case UCI_NEW_GAME:
        state->is_new_game = true;
        draw_seed(state);
        break;
    case UCI_POSITION:
        state->game = command->game;
        state->has_game = true;
        break;
    case UCI_BAD_POSITION:
        state->has_game = false;
        break;
    case UCI_GO:
        go(state, &command->go);
        break;
    case UCI_PONDER_HIT:
        uci_queue_ponder_hit(state->queue);
        break;
    case UCI_STOP:
    case UCI_QUIT:
        uci_queue_stop(state->queue);
        break;
    }
}

// Reads the rest in pieces, so as to notice if it has no end.
static bool refuse_long_line(UciState *state, LineReader *reader, UciVerb verb)
{
    uci_say(&state->voice, "info string a line of more than %d bytes was refused", MAX_LINE);
    if (verb == UCI_POSITION || verb == UCI_BAD_POSITION)
        state->has_game = false;
    for (int i = 1; i < MAX_EXCESS; i++) {
        reader->overflowed = false;
        if (line_read(reader) != LINE_TOO_LONG)
            return true;
    }
    complain("a line of input has no end");
    return false;
}

static Status converse(UciState *state)
{
    static char line[MAX_LINE + 1];
    LineReader reader = {.file = stdin, .text = line, .size = sizeof line};
    UciCommand command = {.verb = UCI_NOTHING};
    while (command.verb != UCI_QUIT) {
        LineStatus status = line_read(&reader);
        if (status == LINE_END)
            break;
        if (status == LINE_FAILED) {
            complain("cannot read standard input: %s", strerror(errno));
            return STATUS_FAILED;
        }
        uci_parse(line, &state->game.position, &command);
        if (status == LINE_READ)
            obey(state, &command);
        else if (!refuse_long_line(state, &reader, command.verb))
            return STATUS_FAILED;
        if (state->voice.unheard)
            return STATUS_FAILED;
    }
    return STATUS_OK;
}

static void set_defaults(UciState *state, const EngineSetup *setup, int level, bool shows_byte)
{
    for (int id = 0; id < UCI_OPTION_COUNT; id++)
        state->defaults[id] = UCI_OPTIONS[id].initial;
    state->defaults[UCI_STYLE] = (int)setup->style;
    state->defaults[UCI_THREADS] = setup->threads;
    state->defaults[UCI_HASH] = setup->megabytes;
    state->defaults[UCI_LEVEL] = level;
    state->defaults[UCI_SCORE_BYTE] = shows_byte;
    memcpy(state->options, state->defaults, sizeof state->options);
}

Status run_uci(const EngineSetup *setup, int level, bool shows_byte)
{
    UciState state = {.voice.turn = monitor_create()};
    set_defaults(&state, setup, level, shows_byte);
    start_game(&state);
    draw_seed(&state);
    if (system_is_terminal(stdin))
        fputs("SARGON, a UCI engine for chess GUIs. To play, run `zedcade sargon`; quit leaves.\n",
              stderr);

    Status status = STATUS_FAILED;
    state.queue = state.voice.turn ? uci_queue_start(&state.voice) : NULL;
    if (state.queue) {
        status = converse(&state);
        if (status != STATUS_OK)
            uci_queue_stop(state.queue);
        uci_queue_finish(state.queue);
    } else {
        complain("cannot start a thread to search on");
    }
    if (state.voice.turn)
        monitor_destroy(state.voice.turn);
    return status;
}
