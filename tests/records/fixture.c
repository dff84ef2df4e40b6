#include "records/fixture.h"

#include <stdio.h>
#include <string.h>

#include "games/sargon/rules.h"
#include "shell/games/cube/options.h"
#include "shell/games/cube/order_text.h"
#include "shell/record/clocks.h"
#include "shell/record/options.h"
#include "support/chance.h"
#include "support/test.h"

static RecordWorkspace workspace;

const char *sample_text(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "format-1/%s", name);
    return data_text(path);
}

const char *text_of(const Record *record)
{
    static char text[RECORD_TEXT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    record_write(record, &workspace, &out);
    assert_false(out.overflowed);
    return text;
}

Record *record_of(const char *text)
{
    static Record record;
    ReadError error;
    assert_non_null(text);
    if (!record_read(&record, &all_games, text, strlen(text), 1, &workspace, &error))
        fail_msg("%s, in:\n%.2000s", error.message, text);
    return &record;
}

const char *refusal_of(const char *text)
{
    static Record record;
    static ReadError error;
    assert_false(record_read(&record, &all_games, text, strlen(text), 1, &workspace, &error));
    return error.message;
}

static void random_options(Options *options, const GameType *game, uint64_t *chance)
{
    options_default(options, game->options);
    for (const OptionRow *row = game->options; row->key; row++) {
        options->values[row - game->options] =
            (uint16_t)(row->least + draw_below(chance, row->most - row->least + 1));
        if (row->rare && draw_below(chance, 2))
            options->values[row - game->options] = row->usual;
        else if (row->syntax == &clock_syntax)
            options->values[row - game->options] =
                TIME_CONTROL(1 + draw_below(chance, 180), draw_below(chance, 181));
        for (int i = 0, length = row->text ? draw_below(chance, OPTION_TEXT_SIZE) : 0; i < length;
             i++)
            options->texts[row->text - 1][i] =
                (char)(draw_below(chance, 3) ? ' ' + draw_below(chance, 95)
                                             : " \"#="[draw_below(chance, 4)]);
    }
}

// Random letters are no order, and would be tidied away. Level 3 is one that keeps it.
static void random_own_order(Options *options, uint64_t *chance)
{
    ScanOrder order = {0};
    for (int i = 0; i < CUBE_LINES; i++) {
        const int place = draw_below(chance, i + 1);
        order.lines[i] = order.lines[place];
        order.lines[place] = (uint8_t)i;
    }
    char letters[CUBE_LINES + 1];
    order_spell(&order, letters);
    options_default(options, cube_options);
    options->values[CUBE_LEVEL] = 3;
    options->values[CUBE_ORDER] = ORDER_OWN;
    option_set_text(options, cube_options[CUBE_OWN_ORDER].text - 1, letters);
}

// As set-up mode allows: any pieces, with any of them moved.
static void random_set_up(Diagram *start, uint64_t *chance)
{
    do {
        if (draw_below(chance, 2))
            chess_initial_diagram(start);
        else
            *start = (Diagram){.squares = {[4] = KING, [60] = KING | PIECE_BLACK}};
        for (int i = 0; i < 12; i++) {
            int kind = draw_below(chance, KING + 1);
            int flags = draw_below(chance, 2) * PIECE_MOVED | draw_below(chance, 2) * PIECE_BLACK;
            start->squares[draw_below(chance, SQUARE_COUNT)] =
                (uint8_t)(kind ? kind | flags : NO_PIECE);
        }
        chess_complete_set_up(start, (uint8_t)draw_below(chance, 2));
    } while (chess_fault(start) != CHESS_POSSIBLE);
}

static uint16_t random_move(const GameType *game, const GameState *state, uint64_t *chance)
{
    const Rulebook *rules = game->rules;
    if (game == GAME_TICTACTOE && rules->turn(state) == TURN_PLAYER && !draw_below(chance, 8))
        return TICTACTOE_LOST_TURN;
    uint16_t moves[MAX_LEGAL_MOVES];
    uint16_t move = moves[draw_below(chance, rules->legal_moves(state, moves))];
    return game == GAME_SARGON && !draw_below(chance, 20) ? move | CHESS_SAW_MATE : move;
}

void random_record(Record *record, const GameType *game, uint64_t *chance)
{
    Options options;
    random_options(&options, game, chance);
    if (game == GAME_CUBE && !draw_below(chance, 4))
        random_own_order(&options, chance);
    if (game->rules->tidy_options)
        game->rules->tidy_options(&options);
    record_start(record, game, &options, (uint16_t)draw_below(chance, 65536));
    record->facts.score = draw_below(chance, 2) ? SCORE_NONE : SCORE_OPEN;
    if (game == GAME_SARGON && draw_below(chance, 2)) {
        Diagram start;
        random_set_up(&start, chance);
        sargon_set_up(record, &start);
    }

    const Rulebook *rules = game->rules;
    GameState state;
    rules->begin(&state, record);
    uint8_t keys = 0;
    for (int left = draw_below(chance, game == GAME_INVADERS ? 1500 : 120);
         left > 0 && rules->turn(&state) != TURN_NOBODY; left--) {
        keys = draw_below(chance, 6) ? keys : (uint8_t)draw_below(chance, 8);
        uint16_t move = game == GAME_INVADERS ? RUN(keys, 1) : random_move(game, &state, chance);
        assert_true(rules->play(&state, move));
        assert_true(game == GAME_INVADERS ? record_add_turn(record, keys)
                                          : record_add(record, move));
        if (record_time_control(record).base > 0)
            record->clocks[record->played - 1] =
                (uint32_t)(1 + draw_below(chance, 200000)) * CLOCK_TICK;
    }
    record_conclude(record, &state);
}

void assert_same_record(const Record *one, const Record *other)
{
    assert_ptr_equal(one->type, other->type);
    assert_memory_equal(&one->options, &other->options, sizeof one->options);
    assert_int_equal(one->seed, other->seed);
    assert_int_equal(one->facts.score, other->facts.score);
    assert_int_equal(one->facts.id, other->facts.id);
    assert_int_equal(one->set_up, other->set_up);
    assert_memory_equal(&one->start, &other->start, sizeof one->start);
    assert_int_equal(one->played, other->played);
    assert_int_equal(one->turns, other->turns);
    assert_memory_equal(one->moves, other->moves, (size_t)one->played * sizeof *one->moves);
    assert_memory_equal(one->clocks, other->clocks, (size_t)one->played * sizeof *one->clocks);
}
