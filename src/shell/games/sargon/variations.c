#include "shell/games/sargon/variations.h"

#include "games/sargon/game.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"

enum { LONGEST_PATH = RECORD_MAX_MOVES + VARIATION_PLIES };

void variations_begin(Variations *variations, const Record *game)
{
    variations->game = game;
    variations->count = 1;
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
    for (variations->count--; line < variations->count; line++)
        variations->lines[line] = variations->lines[line + 1];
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

void variations_write(const Variations *variations, Buffer *out)
{
    for (const Variation *line = variations->lines + 1;
         line < variations->lines + variations->count; line++) {
        say(out, "%s@%d", out->length > 0 ? " " : "", line->from);
        for (int i = 0; i < line->end - line->from; i++) {
            char text[MOVE_TEXT_SIZE];
            uci_move_write(line->moves[i], text);
            say(out, "%c%s", i == 0 ? ':' : ',', text);
        }
    }
}

void variations_read(Variations *variations, const char *word)
{
    Position position = sargon_first_position(variations->game);
    Move path[LONGEST_PATH];
    int from = 0, count = 0;
    for (word++; ascii_is_digit(*word) && from <= variations->game->played; word++)
        from = from * 10 + *word - '0';
    if (from > variations->game->played)
        return;
    for (; count < from; count++)
        position_play(&position, path[count] = variations_move(variations, MAIN_LINE, count));
    for (; ascii_is_among(*word, ":,") && count < from + VARIATION_PLIES; count++) {
        char text[MOVE_TEXT_SIZE] = "";
        word++;
        for (int i = 0; i < MOVE_TEXT_SIZE - 1 && (ascii_is_letter(*word) || ascii_is_digit(*word));
             i++)
            text[i] = *word++;
        if (uci_move_read(&position, text, &path[count]))
            return;
        position_play(&position, path[count]);
    }
    variations_add(variations, path, count);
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

// Each level of the recursion takes a line of its own. Where the game has no more moves, the first
// line that has goes on with it.
// NOLINTNEXTLINE(misc-no-recursion)
static void add_line(const Variations *variations, Move *path, int count, PgnGame *pgn)
{
    for (int line; (line = variations_next_choice(variations, path, count, NO_LINE)) != NO_LINE;
         count++) {
        const Move first = variations_move(variations, line, count);
        pgn_add_move(pgn, first);
        while ((line = variations_next_choice(variations, path, count, line)) != NO_LINE) {
            pgn_add_item(pgn, PGN_OPEN, 0);
            pgn_add_move(pgn, path[count] = variations_move(variations, line, count));
            add_line(variations, path, count + 1, pgn);
            pgn_add_item(pgn, PGN_CLOSE, 0);
        }
        path[count] = first;
    }
}

void variations_add_to_pgn(const Variations *variations, PgnGame *pgn)
{
    Move path[LONGEST_PATH];
    add_line(variations, path, 0, pgn);
}
