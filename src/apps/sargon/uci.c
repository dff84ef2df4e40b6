// The conversation with a GUI. This thread keeps the options and the position, and never searches.
#include <errno.h>
#include <string.h>

#include "apps/common/line_reader.h"
#include "apps/sargon/commands.h"
#include "apps/sargon/uci_parse.h"
#include "apps/sargon/uci_searcher.h"

enum {
    MAX_LINE = 1 << 20, // the longest game that the rules allow takes a tenth of it
    MAX_EXCESS = 16,    // times that, and the other end is no GUI
};

typedef struct {
    Voice voice;
    Searcher *searcher;
    int defaults[UCI_OPTION_COUNT];
    int options[UCI_OPTION_COUNT];
    Game game;
    bool has_game; // false after a bad position, until the next good one
    bool is_new_game;
} Session;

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
    GameClock clock = {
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

static Task task_for(const Session *session, const UciGo *go)
{
    const int *options = session->options;
    Task task = {
        .setup = {(Style)options[UCI_STYLE], options[UCI_THREADS], options[UCI_HASH]},
        .depth = (int)limit_of(go, GO_DEPTH, MAX_DEPTH),
        .level = options[UCI_LEVEL],
        .mate = (int)limit_of(go, GO_MATE, MAX_DEPTH / 2),
        .nodes = (uint64_t)limit_of(go, GO_NODES, INT64_MAX),
        .lines = options[UCI_MULTI_PV],
    };
    if (!go->infinite) {
        task.time = plan_time(go, session->game.position.side, options[UCI_MOVE_OVERHEAD]);
        task.use_book = options[UCI_OWN_BOOK] && !task.mate;
    }
    return task;
}

static void go(Session *session, const UciGo *go)
{
    Task task = task_for(session, go);
    Order order = {
        .has_game = session->has_game,
        .is_new_game = session->is_new_game,
        .infinite = go->infinite,
        .ponder = go->ponder,
        .endless = !task.depth && !task.level && !task.mate && !task.nodes && !task.time.limited,
        .game = session->game,
        .task = task,
        .only = go->only,
    };
    session->is_new_game = false;
    searcher_order(session->searcher, &order);
}

static void start_game(Session *session)
{
    session->game = (Game){0};
    position_start(&session->game.position);
    session->has_game = true;
}

static void obey(Session *session, const UciCommand *command)
{
    if (command->remark[0])
        uci_say(&session->voice, "info string %s", command->remark);
    switch (command->verb) {
    case UCI_NOTHING:
        break;
    case UCI_IDENTIFY:
        uci_say_identity(&session->voice, session->defaults);
        break;
    case UCI_IS_READY:
        uci_say(&session->voice, "readyok");
        break;
    case UCI_SET_OPTION:
        session->options[command->option.id] = command->option.value;
        break;
    case UCI_NEW_GAME:
        session->is_new_game = true;
        break;
    case UCI_POSITION:
        session->game = command->game;
        session->has_game = true;
        break;
    case UCI_BAD_POSITION:
        session->has_game = false;
        break;
    case UCI_GO:
        go(session, &command->go);
        break;
    case UCI_PONDER_HIT:
        searcher_ponder_hit(session->searcher);
        break;
    case UCI_STOP:
    case UCI_QUIT:
        searcher_stop(session->searcher);
        break;
    }
}

// Reads the rest in pieces, so as to notice if it has no end.
static bool refuse_long_line(Session *session, LineReader *reader, UciVerb verb)
{
    uci_say(&session->voice, "info string a line of more than %d bytes was refused", MAX_LINE);
    if (verb == UCI_POSITION || verb == UCI_BAD_POSITION)
        session->has_game = false;
    for (int i = 1; i < MAX_EXCESS; i++) {
        reader->overflowed = false;
        if (line_read(reader) != LINE_TOO_LONG)
            return true;
    }
    complain("a line of input has no end");
    return false;
}

static Status converse(Session *session)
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
        uci_parse(line, &session->game.position, &command);
        if (status == LINE_READ)
            obey(session, &command);
        else if (!refuse_long_line(session, &reader, command.verb))
            return STATUS_FAILED;
        if (session->voice.unheard)
            return STATUS_FAILED;
    }
    return STATUS_OK;
}

static void set_defaults(Session *session, const Setup *setup, int level)
{
    for (int id = 0; id < UCI_OPTION_COUNT; id++)
        session->defaults[id] = UCI_OPTIONS[id].initial;
    session->defaults[UCI_STYLE] = (int)setup->style;
    session->defaults[UCI_THREADS] = setup->threads;
    session->defaults[UCI_HASH] = setup->megabytes;
    session->defaults[UCI_LEVEL] = level;
    memcpy(session->options, session->defaults, sizeof session->options);
}

Status run_uci(const Setup *setup, int level)
{
    Session session = {.voice.turn = monitor_create()};
    set_defaults(&session, setup, level);
    start_game(&session);
    if (system_is_terminal(stdin))
        fputs("SARGON, a UCI engine for chess GUIs. To play, run `zedcade sargon`; quit leaves.\n",
              stderr);

    Status status = STATUS_FAILED;
    session.searcher = session.voice.turn ? searcher_start(&session.voice) : NULL;
    if (session.searcher) {
        status = converse(&session);
        if (status != STATUS_OK)
            searcher_stop(session.searcher);
        searcher_finish(session.searcher);
    } else {
        complain("cannot start a thread to search on");
    }
    if (session.voice.turn)
        monitor_destroy(session.voice.turn);
    return status;
}
