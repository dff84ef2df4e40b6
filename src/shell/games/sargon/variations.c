#include "shell/games/sargon/variations.h"

#include "games/sargon/game.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"

enum { LONGEST_PATH = RECORD_MAX_MOVES + VARIATION_PLIES, CHECKS = 1000000 };

void variations_begin(Variations *variations, const Record *game)
{
    variations->game = game;
    variations->count = 1;
    variations->removed = (Variation){0};
    variations->lines[MAIN_LINE].from = variations->lines[MAIN_LINE].end = game->played;
}

Move variations_move(const Variations *variations, int line, int ply)
{
    const Variation *variation = &variations->lines[line];
    return ply < variation->from  ? CHESS_PLAIN(variations->game->moves[ply])
           : ply < variation->end ? variation->moves[ply - variation->from]
                                  : NO_MOVE;
}

static int count_shared(const Variations *variations, int line, const Move *moves, int count)
{
    int shared = 0;
    while (shared < count && variations_move(variations, line, shared) == moves[shared])
        shared++;
    return shared;
}

int variations_add(Variations *variations, const Move *moves, int count)
{
    const int from = count_shared(variations, MAIN_LINE, moves, count);
    int place = variations->count;
    for (int line = 0; line < variations->count; line++) {
        const int shared = count_shared(variations, line, moves, count);
        if (shared == count)
            return line;
        if (line != MAIN_LINE && shared == variations->lines[line].end)
            place = line;
    }
    if (place == MOST_LINES || count - from > VARIATION_PLIES)
        return NO_LINE;
    variations->count += place == variations->count;
    variations->lines[place] = (Variation){from, .end = count};
    __builtin_memcpy(variations->lines[place].moves, moves + from,
                     (size_t)(count - from) * sizeof *moves);
    return place;
}

void variations_remove(Variations *variations, int line)
{
    variations->removed = variations->lines[line];
    for (variations->count--; line < variations->count; line++)
        variations->lines[line] = variations->lines[line + 1];
}

// Whether `whole` has all of `part`.
static bool covers(const Variation *whole, const Variation *part)
{
    return whole->from == part->from && whole->end >= part->end &&
           same_bytes(whole->moves, part->moves, (size_t)(part->end - part->from) * sizeof(Move));
}

void variations_remove_known(Variations *variations, const Variations *known)
{
    for (int line = variations->count - 1; line > MAIN_LINE; line--) {
        bool is_known = false;
        for (int other = MAIN_LINE + 1; other < known->count; other++)
            is_known |= covers(&known->lines[other], &variations->lines[line]);
        if (is_known)
            variations_remove(variations, line);
    }
}

static Move choice_of(const Variations *variations, int line, const Move *moves, int count)
{
    const Move move = variations_move(variations, line, count);
    return move != NO_MOVE && count_shared(variations, line, moves, count) == count ? move
                                                                                    : NO_MOVE;
}

int variations_next_choice(const Variations *variations, const Move *moves, int count, int after)
{
    for (int line = after + 1; line < variations->count; line++) {
        const Move move = choice_of(variations, line, moves, count);
        bool is_new = move != NO_MOVE;
        for (int earlier = 0; earlier < line && is_new; earlier++)
            is_new = variations_move(variations, earlier, count) != move ||
                     choice_of(variations, earlier, moves, count) != move;
        if (is_new)
            return line;
    }
    return NO_LINE;
}

static uint32_t check_of(const Variations *variations, int plies)
{
    uint64_t hash = 0;
    for (int ply = 0; ply < plies; ply++) {
        char text[MOVE_TEXT_SIZE];
        uci_move_write(variations_move(variations, MAIN_LINE, ply), text);
        hash = hash_bytes(hash, text, ascii_length(text));
    }
    return (uint32_t)(hash % CHECKS);
}

void variations_write(Variations *variations, Buffer *out)
{
    for (const Variation *line = variations->lines + 1;
         line < variations->lines + variations->count; line++) {
        say(out, "%s@%d", out->length > 0 ? " " : "", line->from);
        for (int i = 0; i < line->end - line->from; i++) {
            char text[MOVE_TEXT_SIZE];
            uci_move_write(line->moves[i], text);
            say(out, "%c%s", i == 0 ? ':' : ',', text);
        }
        if (line->from > 0)
            say(out, "#%u", check_of(variations, line->from));
    }
    variations->removed = (Variation){0};
}

static int take_number(const char **word)
{
    int number = 0;
    for (++*word; ascii_is_digit(**word) && number < CHECKS; ++*word)
        number = number * 10 + **word - '0';
    return number;
}

static bool was_removed(const Variations *variations, const Move *path, int count)
{
    const Variation *removed = &variations->removed;
    return count == removed->end &&
           count_shared(variations, MAIN_LINE, path, count) == removed->from &&
           same_bytes(path + removed->from, removed->moves,
                      (size_t)(count - removed->from) * sizeof *path);
}

bool variations_read(Variations *variations, const char *word)
{
    Position position = sargon_first_position(variations->game);
    Move path[LONGEST_PATH];
    const int from = take_number(&word);
    int count = 0;
    if (from > variations->game->played)
        return false;
    for (; count < from; count++)
        position_play(&position, path[count] = variations_move(variations, MAIN_LINE, count));
    for (; ascii_is_among(*word, ":,") && count < from + VARIATION_PLIES; count++) {
        char text[MOVE_TEXT_SIZE] = "";
        word++;
        for (int i = 0; i < MOVE_TEXT_SIZE - 1 && (ascii_is_letter(*word) || ascii_is_digit(*word));
             i++)
            text[i] = *word++;
        if (uci_move_read(&position, text, &path[count]))
            return false;
        position_play(&position, path[count]);
    }
    if (*word == '#' && (uint32_t)take_number(&word) != check_of(variations, from))
        return false;
    return was_removed(variations, path, count) ||
           variations_add(variations, path, count) != NO_LINE;
}

static void add_until_a_pass(Variations *variations, const Move *path, int count)
{
    int legal = 0;
    while (legal < count && path[legal] != NO_MOVE)
        legal++;
    variations_add(variations, path, legal);
}

// A variation takes the place of the move before it, and comes after the line that it leaves.
void variations_take_from_pgn(Variations *variations, const PgnGame *pgn)
{
    struct {
        int count;
        Move last;
    } outer[PGN_MAX_NESTING + 1];
    Move path[LONGEST_PATH];
    int count = 0, nesting = 0;
    for (const PgnItem *item = pgn->items; item < pgn->items + pgn->count && count < LONGEST_PATH;
         item++) {
        if (item->kind == PGN_MOVE) {
            path[count++] = item->value;
        } else if (item->kind == PGN_OPEN && count > 0) {
            add_until_a_pass(variations, path, count);
            outer[nesting].last = path[count - 1];
            outer[nesting++].count = count--;
        } else if (item->kind == PGN_CLOSE && nesting > 0) {
            add_until_a_pass(variations, path, count);
            count = outer[--nesting].count;
            path[count - 1] = outer[nesting].last;
        }
    }
}

static void add_others(const Variations *variations, Move *path, int count, PgnGame *pgn);

// Goes on from the path with the first line that does. Each level of the recursion takes a line of
// its own.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_rest(const Variations *variations, Move *path, int count, PgnGame *pgn)
{
    for (int line; (line = variations_next_choice(variations, path, count, NO_LINE)) != NO_LINE;
         count++) {
        pgn_add_move(pgn, path[count] = variations_move(variations, line, count));
        add_others(variations, path, count, pgn);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void add_variation(const Variations *variations, Move *path, int count, PgnGame *pgn)
{
    pgn_add_item(pgn, PGN_OPEN, 0);
    pgn_add_move(pgn, path[count]);
    add_rest(variations, path, count + 1, pgn);
    pgn_add_item(pgn, PGN_CLOSE, 0);
}

// Those that could stand in place of path[count].
// NOLINTNEXTLINE(misc-no-recursion)
static void add_others(const Variations *variations, Move *path, int count, PgnGame *pgn)
{
    const Move taken = path[count];
    for (int line = NO_LINE;
         (line = variations_next_choice(variations, path, count, line)) != NO_LINE;)
        if ((path[count] = variations_move(variations, line, count)) != taken)
            add_variation(variations, path, count, pgn);
    path[count] = taken;
}

// PGN has no variation after the last move, so that move is given again.
void variations_add_branches(const Variations *variations, int line, int ply, PgnGame *pgn)
{
    Move path[LONGEST_PATH];
    for (int i = 0; i <= ply; i++)
        path[i] = variations_move(variations, line, i);
    add_others(variations, path, ply, pgn);
    if (ply + 1 == variations->lines[line].end &&
        variations_next_choice(variations, path, ply + 1, NO_LINE) != NO_LINE)
        add_variation(variations, path, ply, pgn);
}

void variations_add_to_pgn(const Variations *variations, int line, PgnGame *pgn)
{
    for (int ply = 0; ply < variations->lines[line].end; ply++) {
        pgn_add_move(pgn, variations_move(variations, line, ply));
        variations_add_branches(variations, line, ply, pgn);
    }
}
