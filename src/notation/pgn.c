#include "notation/pgn.h"

#include "notation/ascii.h"

void pgn_create(PgnGame *game, void *memory, size_t size)
{
    game->items = memory;
    game->end = (char *)memory + size;
    pgn_clear(game);
}

void pgn_clear(PgnGame *game)
{
    position_start(&game->start);
    game->result = "*";
    game->count = 0;
    game->overflowed = game->is_partial = false;
    game->warning_count = 0;
    game->texts = game->end;
}

// The bytes left for text once one more item is in.
static ptrdiff_t text_room(const PgnGame *game)
{
    return game->texts - (char *)(game->items + game->count) - (ptrdiff_t)sizeof(PgnItem);
}

Buffer pgn_spare_room(PgnGame *game)
{
    ptrdiff_t room = text_room(game);
    return room > 0 ? buffer_over(game->texts - room, (size_t)room)
                    : buffer_over(&game->no_room, 1);
}

static const char *keep_text(PgnGame *game, const char *text)
{
    size_t size = ascii_length(text) + 1;
    if (text_room(game) < (ptrdiff_t)size) {
        game->overflowed = true;
        return "";
    }
    while (size) // from the end, since the text may lie in the spare room
        *--game->texts = text[--size];
    return game->texts;
}

static void add(PgnGame *game, PgnItem item)
{
    game->overflowed |= text_room(game) < 0;
    if (!game->overflowed)
        game->items[game->count++] = item;
}

static PgnItem *find_tag(const PgnGame *game, const char *name)
{
    for (size_t i = 0; i < game->count; i++)
        if (game->items[i].kind == PGN_TAG && ascii_same(game->items[i].name, name))
            return &game->items[i];
    return NULL;
}

void pgn_set_tag(PgnGame *game, const char *name, const char *value)
{
    const char *text = keep_text(game, value);
    PgnItem *tag = find_tag(game, name);
    if (tag)
        tag->text = text;
    else
        add(game, (PgnItem){.kind = PGN_TAG, .name = keep_text(game, name), .text = text});
}

void pgn_add_item(PgnGame *game, PgnKind kind, uint16_t value)
{
    add(game, (PgnItem){.kind = kind, .value = value});
}

void pgn_add_move(PgnGame *game, Move move)
{
    pgn_add_item(game, PGN_MOVE, move);
}

void pgn_add_comment(PgnGame *game, const char *text)
{
    add(game, (PgnItem){.kind = PGN_COMMENT, .text = keep_text(game, text)});
}

const char *pgn_tag(const PgnGame *game, const char *name)
{
    const PgnItem *tag = find_tag(game, name);
    return tag ? tag->text : NULL;
}

size_t pgn_next_main_move(const PgnGame *game, size_t item)
{
    for (int nesting = 0; item < game->count; item++) {
        PgnKind kind = game->items[item].kind;
        nesting += (kind == PGN_OPEN) - (kind == PGN_CLOSE);
        if (kind == PGN_MOVE && !nesting)
            break;
    }
    return item;
}

void pgn_add_copy(PgnGame *game, const PgnItem *item)
{
    if (item->kind == PGN_TAG)
        pgn_set_tag(game, item->name, item->text);
    else if (item->kind == PGN_COMMENT)
        pgn_add_comment(game, item->text);
    else
        pgn_add_item(game, item->kind, item->value);
}
