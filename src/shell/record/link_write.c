#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/record/link.h"

// A blank, which is common, becomes an underscore. Checks are not marked, as `#` would need
// escaping.
static void add_escaped(Buffer *out, const char *text, const char *dropped)
{
    for (; *text; text++)
        if (ascii_is_letter(*text) || ascii_is_digit(*text) || ascii_is_among(*text, " -./="))
            say(out, "%c", *text == ' ' ? '_' : *text);
        else if (!ascii_is_among(*text, dropped))
            say(out, "%%%02X", (uint8_t)*text);
}

static void add_pair(Buffer *out, const char *key, const char *value)
{
    if (*value)
        say(out, "&%s=", key);
    add_escaped(out, value, "");
}

static void add_start(const GameType *type, const GameState *position, Buffer *out)
{
    char text[2 * FIELDS_WORD_SIZE];
    Buffer value = buffer_over(text, sizeof text);
    say(out, "#%s&v=%d", type->name, LINK_FORMAT);
    if (position)
        type->rules->write_position(position, &value);
    add_pair(out, "position", text);
}

static void add_options(const Record *record, Buffer *out)
{
    const OptionRow *rows = record->type->options;
    const ClockRules *clocks = record->type->rules->clocks;
    for (int i = 0; rows[i].key; i++) {
        char text[FIELDS_WORD_SIZE];
        Buffer value = buffer_over(text, sizeof text);
        const uint16_t chosen = record->options.values[i];
        if (rows[i].text)
            buffer_add(&value, record->options.texts[rows[i].text - 1]);
        else if (!(rows[i].rare && chosen == rows[i].usual) && !(clocks && i == clocks->option))
            option_spell(&rows[i], chosen, &value);
        add_pair(out, rows[i].key, text);
    }
    say(out, "&seed=%d", record->seed);
    add_pair(out, "player1", record->players[0]);
    add_pair(out, "player2", record->players[0][0] ? record->players[1] : "");
}

// Leaves the state after them.
static void add_game(const Record *record, int moves, GameState *state, Buffer *out)
{
    const Rulebook *rules = record->type->rules;
    rules->begin(state, record);
    add_start(record->type, record->set_up ? state : NULL, out);
    add_options(record, out);
    for (int i = 0; i < moves && !out->overflowed; i++) {
        char text[FIELDS_WORD_SIZE];
        Buffer move = buffer_over(text, sizeof text);
        rules->spell_move(state, record->moves[i], &move);
        rules->play(state, record->moves[i]);
        buffer_add(out, i == 0 ? "&moves=" : "_");
        add_escaped(out, text, "+#");
    }
}

// The link is for whoever is to move; or after the end, for the other player.
static GameFacts facts_to_send(const Record *record, const GameState *state)
{
    const GameFacts *own = &record->facts;
    GameFacts sent = {.given = own->given};
    if (facts_ended_off_board(own)) {
        sent.result = own->result;
        sent.ending = own->ending;
    }
    if (record_seat(record) != NO_SIDE) {
        sent.id = own->id;
        sent.date = own->date;
        sent.seat = SEAT_OF(own->result == RESULT_NONE ? record->type->rules->mover(state)
                                                       : !record_seat(record));
    }
    return sent;
}

void link_write_game(const Record *record, Buffer *out)
{
    GameState state = {0};
    add_game(record, record->played, &state, out);
    const GameFacts facts = facts_to_send(record, &state);
    for (int fact = 0; facts_key(fact); fact++) {
        char text[FIELDS_WORD_SIZE];
        Buffer value = buffer_over(text, sizeof text);
        facts_write(&facts, fact, &value);
        add_pair(out, facts_key(fact), text);
    }
    buffer_add(out, LINK_END);
}

void link_write_moves(const Record *record, int moves, Buffer *out)
{
    add_game(record, moves, &(GameState){0}, out);
    if (record_is_puzzle(record))
        say(out, "&given=%u", record->facts.given);
    buffer_add(out, LINK_END);
}

void link_write_position(const GameType *type, const GameState *state, Buffer *out)
{
    add_start(type, state, out);
    buffer_add(out, LINK_END);
}
