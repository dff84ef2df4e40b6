#include "analysis/openings.h"

#include "analysis/opening_lines.h"
#include "engines/board/hash.h"
#include "notation/ascii.h"
#include "notation/buffer.h"
#include "notation/move_text.h"

enum {
    MAX_NESTING = 12,
    GAME_PLIES = 2 * OPENING_MAX_PLIES, // a game may come to an opening by a longer way
};

// A walk down the outline. It keeps what the present line shares with those that it continues.
typedef struct {
    int number; // of the present line
    int nesting, length;
    bool is_sound;
    bool skips_moves;
    const char *variation; // or NULL
    const char *families[MAX_NESTING];
    int lengths[MAX_NESTING];
    Move moves[OPENING_MAX_PLIES];
    Position positions[OPENING_MAX_PLIES + 1]; // before each move, and after the last
    uint64_t keys[OPENING_MAX_PLIES + 1];
} Walk;

static void walk_begin(Walk *walk)
{
    walk->number = -1;
    walk->skips_moves = false;
    position_start(walk->positions);
    walk->keys[0] = position_key(walk->positions);
}

static bool ends_moves(char letter)
{
    return letter == '?' || letter == '=' || letter == ':';
}

// Returns the text after the move. The tests see to it that every one is legal.
static const char *play_next_move(Walk *walk, const char *text)
{
    char san[MOVE_TEXT_SIZE] = "";
    for (int i = 0; *text != ' ' && !ends_moves(*text); i++)
        san[i] = *text++;
    int ply = walk->length++;
    Position *after = &walk->positions[ply + 1];
    *after = walk->positions[ply];
    walk->moves[ply] = NO_MOVE;
    if (!san_read(after, san, &walk->moves[ply]))
        position_play(after, walk->moves[ply]);
    walk->keys[ply + 1] = position_key(after);
    return text + (*text == ' ');
}

static bool walk_on(Walk *walk)
{
    if (++walk->number == OPENING_LINE_COUNT)
        return false;
    const char *text = OPENING_LINES[walk->number];
    int nesting = 0;
    for (; *text == ' '; text++)
        nesting++;
    walk->nesting = nesting;
    walk->length = nesting ? walk->lengths[nesting - 1] : 0;
    while (!ends_moves(*text))
        text = walk->skips_moves ? text + 1 : play_next_move(walk, text);
    walk->lengths[nesting] = walk->length;

    walk->is_sound = *text != '?';
    text += !walk->is_sound;
    walk->variation = nesting && *text == ':' ? text + 1 : NULL;
    walk->families[nesting] = walk->variation ? walk->families[nesting - 1] : text + 1;
    return true;
}

int opening_count(void)
{
    return OPENING_LINE_COUNT;
}

static void add_name(const Walk *walk, Buffer *out)
{
    buffer_add(out, walk->families[walk->nesting]);
    if (walk->variation) {
        buffer_add(out, ": ");
        buffer_add(out, walk->variation);
    }
}

void opening_add_name(int number, Buffer *out)
{
    Walk walk;
    walk_begin(&walk);
    walk.skips_moves = true;
    while (walk_on(&walk) && walk.number < number)
        continue;
    add_name(&walk, out);
}

void opening_get(int number, Opening *opening)
{
    *opening = (Opening){0};
    Walk walk;
    for (walk_begin(&walk); walk_on(&walk);) {
        if (walk.number != number)
            continue;
        Buffer name = buffer_over(opening->name, OPENING_NAME_SIZE);
        add_name(&walk, &name);
        opening->nesting = walk.nesting;
        for (; opening->length < walk.length; opening->length++)
            opening->moves[opening->length] = walk.moves[opening->length];
        return;
    }
}

int opening_of_game(const Position *start, const Move *moves, int count)
{
    uint64_t keys[GAME_PLIES + 1] = {position_key(start)};
    Position position = *start;
    int plies = 0;
    while (plies < count && plies < GAME_PLIES) {
        position_play(&position, moves[plies++]);
        keys[plies] = position_key(&position);
    }

    int opening = NO_OPENING, latest = -1;
    Walk walk;
    for (walk_begin(&walk); walk_on(&walk);) {
        for (int ply = latest + 1; ply <= plies; ply++) {
            if (keys[ply] == walk.keys[walk.length]) {
                opening = walk.number;
                latest = ply;
            }
        }
    }
    return opening;
}

// Each line through the position draws a lot, so a move is as likely as it has lines.
Move opening_book_move(const Position *position, unsigned seed)
{
    uint64_t key = position_key(position), best_lot = 0;
    Move move = NO_MOVE;
    Walk walk;
    for (walk_begin(&walk); walk_on(&walk);) {
        uint64_t lot = hash_position(position, seed, (uint64_t)walk.number);
        for (int ply = 0; ply < walk.length && walk.is_sound && lot > best_lot; ply++) {
            if (walk.keys[ply] == key) {
                move = walk.moves[ply];
                best_lot = lot;
            }
        }
    }
    return move;
}

static const char *without_apostrophes(const char *text, char plain[OPENING_NAME_SIZE])
{
    Buffer out = buffer_over(plain, OPENING_NAME_SIZE);
    for (; *text; text++)
        buffer_add_bytes(&out, text, *text != '\'');
    return plain;
}

bool opening_name_has(const char *name, const char *words)
{
    char plain_name[OPENING_NAME_SIZE], plain_words[OPENING_NAME_SIZE];
    return ascii_contains(without_apostrophes(name, plain_name),
                          without_apostrophes(words, plain_words));
}
