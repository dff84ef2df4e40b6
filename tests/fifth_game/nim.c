// The smallest game that the shell can carry, whole in one file: each side takes one to three
// sticks, and whoever takes the last wins.
#include "machine/blocks.h"
#include "shell/draw/phrase.h"
#include "shell/session/stage.h"

enum { MOST_TAKEN = 3 };
enum { STICKS, NIM_OPTIONS };
enum { LOOK_STARS, NIM_LOOKS };

typedef struct {
    uint8_t sticks;
    bool begun, computer_to_move;
} Nim;

#define NIM_OF(state) ((Nim *)OWN_STATE(state))

static const OptionRow options[NIM_OPTIONS + 1] = {
    [STICKS] = {"sticks", 4, 30, .usual = 10, .flag = "sticks", .help = "how many", .fixed = true}};
static const OptionRow looks[NIM_LOOKS + 1] = {
    [LOOK_STARS] = {"stars", 0, 1, words_no_yes, .flag = "stars", .help = "draw stars"}};
static const ActionRow actions[] = {
    {"Nim: stars", .ranks = {[LIST_SETTINGS] = 100}, .setting = &looks[LOOK_STARS]}, {0}};

static void begin(GameState *state, const Record *record)
{
    *NIM_OF(state) = (Nim){(uint8_t)record->options.values[STICKS], .begun = true};
}

static void start_record(const GameState *state, Record *record)
{
    record->options.values[STICKS] = NIM_OF(state)->sticks;
}

static int legal_moves(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES])
{
    uint16_t count = 0;
    for (; count < MOST_TAKEN && count < NIM_OF(state)->sticks; count++)
        moves[count] = (uint16_t)(count + 1);
    return count;
}

static bool is_legal(const GameState *state, int move)
{
    return move >= 1 && move <= MOST_TAKEN && move <= NIM_OF(state)->sticks;
}

static bool play(GameState *state, uint16_t move)
{
    if (!is_legal(state, move))
        return false;
    NIM_OF(state)->sticks -= (uint8_t)move;
    NIM_OF(state)->computer_to_move ^= true;
    return true;
}

static Turn turn(const GameState *state)
{
    const Nim *nim = NIM_OF(state);
    return nim->sticks == 0 ? TURN_NOBODY : nim->computer_to_move ? TURN_COMPUTER : TURN_PLAYER;
}

static Outcome outcome(const GameState *state)
{
    const Nim *nim = NIM_OF(state);
    return nim->sticks > 0 ? OUTCOME_NONE : nim->computer_to_move ? OUTCOME_WIN : OUTCOME_LOSS;
}

static int score_table(const Options *chosen)
{
    (void)chosen;
    return 0;
}

static void name_score_table(int table, Buffer *stored, Buffer *shown)
{
    (void)table;
    say(stored, "computer");
    say(shown, "The computer");
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    *move = (uint16_t)(text[0] - '0');
    return is_legal(state, *move) && !text[1] ? NULL : "take 1, 2 or 3 of those left";
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    (void)state;
    say(out, "%d", move);
}

static void tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    say(out, "%s %d.", NIM_OF(state)->computer_to_move ? "I take" : "You take", move);
}

static void tell_board(const GameState *state, Buffer *out)
{
    say(out, "Sticks left: %d.", NIM_OF(state)->sticks);
}

static void tell_result(const GameState *state, Buffer *out)
{
    say(out, "%s win.", outcome(state) == OUTCOME_WIN ? "You" : "I");
}

static void tell_rules(const GameState *state, Buffer *out)
{
    (void)state;
    say(out, "Take the last stick.");
}

static void tell_options(const Options *chosen, Buffer *out)
{
    say_count(out, chosen->values[STICKS], "stick");
}

static void tell_opponent(const Options *chosen, Buffer *out)
{
    say(out, ", ");
    tell_options(chosen, out);
}

static uint16_t demo_move(const GameState *state, int step)
{
    (void)step;
    const uint16_t spare = NIM_OF(state)->sticks % (MOST_TAKEN + 1);
    return spare > 0 ? spare : 1;
}

static uint16_t choose(const GameState *state, const Opponent *opponent)
{
    (void)opponent;
    return demo_move(state, 0);
}

static uint16_t hint(const GameState *state, const Opponent *opponent)
{
    return choose(state, opponent);
}

static void prepare(Stage *stage)
{
    *NIM_OF(&stage->state) = (Nim){.sticks = (uint8_t)stage_last_options(stage)->values[STICKS]};
}

static Screen draw(Stage *stage)
{
    __builtin_memset(trs80_video, ' ', sizeof trs80_video);
    __builtin_memset(trs80_video + 1, stage_look(stage, LOOK_STARS) ? '*' : 'I',
                     NIM_OF(&stage->state)->sticks);
    return (Screen){.kind = SCREEN_TRS80, .video = trs80_video};
}

static void run(Stage *stage, const Opponent *opponent)
{
    GameState *state = &stage->state;
    if (!NIM_OF(state)->begun)
        machine_report(REPORT_BEGIN, 0);
    NIM_OF(state)->begun = true;
    for (;; draw(stage)) {
        const Event event = turn(state) == TURN_COMPUTER ? '0' + choose(state, opponent)
                                                         : machine_wait_event(WAIT_FOREVER);
        if (event == EVENT_LEAVE)
            return;
        if (play(state, (uint16_t)(event - '0')))
            machine_report(REPORT_MOVE, (uint16_t)(event - '0'));
    }
}

static void ask(const Stage *stage, Question *question)
{
    question->in_game = true;
    question->wants_move = turn(&stage->state) == TURN_PLAYER;
}

static void annotate(const Stage *stage, Frame *frame)
{
    ADVISE(frame, "%d left", NIM_OF(&stage->state)->sticks);
}

static const HelpText help[] = {{.text = "Press 1, 2 or 3."}, {0}};
static const Rulebook rules = {BOARD_GAME_RULES, .score_tables = 1};
static const Screens screens = {.face = {"Nim", "Anon", .history = "It is very old."},
                                COMMON_SCREENS,
                                .actions = actions,
                                .step_name = "Move",
                                .demo_ticks = 5};

const GameType nim_game = {.name = "nim",
                           .title = "Nim",
                           .summary = "a pile of sticks",
                           .options = options,
                           .looks = looks,
                           .rules = &rules,
                           .screens = &screens};
