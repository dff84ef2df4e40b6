// A line is a game's name, its numbers, its players, its title and its facts, each ended by a tab.
#include "shell/archive/index.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { LINE_SIZE = 1024 };
enum { STAMP, MOVES, POINTS, PLAYERS_SIDE, SCORE_TABLE, HAS_BEGUN, IS_NAMED, NUMBERS };

// Another release may summarise a game differently.
static const char heading[] = "zedcade index 1 " ZEDCADE_VERSION "\n";

static void write_line(const Entry *entry, Buffer *out)
{
    const Summary *game = &entry->summary;
    const uint32_t numbers[NUMBERS] = {[STAMP] = entry->stamp,
                                       [MOVES] = game->moves,
                                       [POINTS] = game->points,
                                       [PLAYERS_SIDE] = game->players_side,
                                       [SCORE_TABLE] = game->score_table,
                                       [HAS_BEGUN] = game->has_begun,
                                       [IS_NAMED] = game->is_named};
    say(out, "%s\t", game->type->name);
    for (int i = 0; i < NUMBERS; i++)
        say(out, "%u\t", numbers[i]);
    say(out, "%s\t%s\t%s\t", game->players[0], game->players[1], game->title);
    for (int fact = 0; facts_key(fact); fact++) {
        facts_write(&game->facts, fact, out);
        say(out, "\t");
    }
    say(out, "\n");
}

void index_write(const Catalogue *catalogue, Block *out)
{
    block_add_text(out, heading);
    EACH_CATALOGUED (entry, catalogue) {
        char text[LINE_SIZE];
        Buffer line = buffer_over(text, sizeof text);
        if (entry->stamp != STAMP_NONE)
            write_line(entry, &line);
        block_add(out, text, line.length);
    }
}

static bool take_cell(const char **text, char cell[PLAYER_NAME_SIZE])
{
    int length = 0;
    while (**text && **text != '\t' && **text != '\n' && length < PLAYER_NAME_SIZE - 1)
        cell[length++] = *(*text)++;
    cell[length] = '\0';
    const bool ended = **text == '\t';
    *text += ended;
    return ended;
}

static void read_line(Catalogue *catalogue, const Registry *registry, const char **text)
{
    char cell[PLAYER_NAME_SIZE];
    uint32_t numbers[NUMBERS];
    Summary game = {0};
    bool good = take_cell(text, cell) && (game.type = registry_find(registry, cell));
    for (int i = 0; i < NUMBERS && good; i++)
        good = take_cell(text, cell) && fields_parse_number(cell, UINT32_MAX, &numbers[i]);
    good = good && take_cell(text, game.players[0]) && take_cell(text, game.players[1]) &&
           take_cell(text, game.title);
    for (int fact = 0; facts_key(fact) && good; fact++)
        good = take_cell(text, cell) && (!cell[0] || !facts_read(&game.facts, fact, cell));
    if (!good || !game.facts.id || numbers[SCORE_TABLE] >= (uint32_t)game.type->rules->score_tables)
        return;
    game.moves = numbers[MOVES];
    game.points = numbers[POINTS];
    game.players_side = (uint8_t)numbers[PLAYERS_SIDE];
    game.score_table = (uint8_t)numbers[SCORE_TABLE];
    game.has_begun = numbers[HAS_BEGUN];
    game.is_named = numbers[IS_NAMED];
    catalogue_note(catalogue, &game, numbers[STAMP]);
}

void index_read(Catalogue *catalogue, const Registry *registry, const char *text)
{
    for (text = ascii_after(text, heading); text && *text; text += *text == '\n') {
        read_line(catalogue, registry, &text);
        while (*text && *text != '\n')
            text++;
    }
}
