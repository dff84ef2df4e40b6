// The pages that list games, the player's or a file's, and that tell of one.
#include "shell/draw/phrase.h"
#include "shell/session/imports.h"
#include "shell/session/page_row.h"
#include "shell/session/standings.h"

enum { FAULT_COLUMNS = 4 * PANEL_COLUMNS / 5 * 4 };

// Gives the game at a place in a list, or NULL past the last, and says whether the list shows it.
typedef const Summary *GameSource(const Session *session, int place, bool *shown);

static const Summary *stored_game(const Session *session, int place, bool *shown)
{
    const Selection *selection = &session->selection;
    const Entry *entry = archive_at(session->archive, place);
    GameFilter filter = selection->filter;
    filter.name = session->menus.states[PAGE_GAMES].field;
    *shown = entry &&
             (!selection->by_opponent || (archive_counts(session->archive, entry) &&
                                          entry->summary.score_table == selection->score_table)) &&
             filter_shows(&filter, &entry->summary);
    return entry ? &entry->summary : NULL;
}

static const Summary *filed_game(const Session *session, int place, bool *shown)
{
    const Summary *game = game_file_at(&session->imports.file, place);
    *shown =
        game &&
        filter_shows(&(GameFilter){.name = session->menus.states[PAGE_FILED_GAMES].field}, game);
    return game;
}

static void write_row(const Summary *game, Choice *row)
{
    static const char *const outcomes[] = {[OUTCOME_WIN] = "won",
                                           [OUTCOME_DRAW] = "drawn",
                                           [OUTCOME_LOSS] = "lost",
                                           [OUTCOME_NONE] = "ongoing"};
    char text[2 * PLAYER_NAME_SIZE + 4];
    Buffer players = buffer_over(text, sizeof text),
           lead = buffer_over(row->lead, sizeof row->lead),
           value = buffer_over(row->value, sizeof row->value);
    summary_tell_players(game, &players);
    PHRASE(row->label, "%s", game->title[0] ? game->title : text);
    date_write(game->facts.date, '-', &lead);
    say(&lead, " %s", game->type->name);
    if (game->facts.opened || (game->facts.result != RESULT_NONE &&
                               (game->type->rules->points || !summary_has_own_side(game))))
        summary_tell_result(game, &value);
    else
        buffer_add(&value, outcomes[summary_outcome(game)]);
}

static int list_games(const Session *session, GameSource *source, Choices *rows)
{
    const int first = session->menus.states[menus_top(&session->menus)].first;
    int count = 0, place = 0;
    bool shown;
    for (const Summary *game; (game = source(session, place++, &shown)); count += shown)
        if (shown && count >= first && rows->count < ROWS_IN_VIEW)
            write_row(game, &rows->items[rows->count++]);
    return count;
}

static int place_of_row(const Session *session, GameSource *source, int row)
{
    int place = 0;
    for (bool shown; source(session, place, &shown) && (!shown || row-- > 0);)
        place++;
    return place;
}

static void write_range(const Session *session, GameSource *source, Buffer *out)
{
    Choices rows = {0};
    const int first = session->menus.states[menus_top(&session->menus)].first;
    const int count = list_games(session, source, &rows);
    if (rows.count == 0)
        say(out, "%s", count > 0 ? "No more games." : "No such games.");
    else if (rows.count == count)
        say(out, "%d game%s.", count, count == 1 ? "" : "s");
    else
        say(out, "Games %d to %d of %d.", first + 1, first + rows.count, count);
}

static void write_games(const Session *session, Buffer *out)
{
    const Selection *selection = &session->selection;
    if (!archive_at(session->archive, 0))
        say(out, "Every game that you play will be kept here.");
    else
        write_range(session, stored_game, out);
    if (selection->by_opponent) {
        const ScoreTable *tables =
            scores_tables(archive_scores(session->archive), selection->filter.type);
        say(out, " ");
        standings_add_line(&tables[selection->score_table], out);
    }
}

static int list_stored(const Session *session, Choices *rows)
{
    return list_games(session, stored_game, rows);
}

static void choose_stored(Session *session, int row)
{
    session->selection.picked =
        archive_at(session->archive, place_of_row(session, stored_game, row))->summary.facts.id;
    menus_open(&session->menus, PAGE_ONE_GAME);
}

const PageRow games_page = {"My games",
                            write_games,
                            LIST_GAMES,
                            "Find a name",
                            list_stored,
                            ROWS_IN_VIEW,
                            .choose = choose_stored};

static void write_filed(const Session *session, Buffer *out)
{
    char text[FAULT_COLUMNS];
    Buffer faults = buffer_over(text, sizeof text);
    const GameFile *file = &session->imports.file;
    write_range(session, filed_game, out);
    if (file->has_more)
        say(out, " Reading: %d%%.", record_reader_percent(&file->reader, file->bytes.length));
    game_file_tell_faults(file, &faults);
    say(out, "%s%s", text[0] ? " " : "", text);
}

static int list_filed(const Session *session, Choices *rows)
{
    return list_games(session, filed_game, rows);
}

static void choose_filed(Session *session, int row)
{
    imports_take(session, place_of_row(session, filed_game, row));
}

const PageRow filed_games_page = {"Games in the file",   write_filed, LIST_FILED_GAMES,
                                  "Find a name",         list_filed,  ROWS_IN_VIEW,
                                  .choose = choose_filed};

static const char *standing_of(const Session *session, const Entry *entry)
{
    const GameFacts *facts = &entry->summary.facts;
    return facts->removed  ? "Removed. You can have it back."
           : facts->opened ? "It was added, not played here, so it does not count."
           : archive_counts(session->archive, entry) ? "It counts in your scores."
           : facts->score == SCORE_OPEN              ? "It will count in your scores."
           : facts_are_scored(facts) ? "Another line of this game counts in your scores."
                                     : "It adds nothing to your scores.";
}

static void write_one_game(const Session *session, Buffer *out)
{
    const Entry *entry = archive_find(session->archive, session->selection.picked);
    if (!entry) {
        say(out, "That game is no longer there.");
        return;
    }
    const Summary *game = &entry->summary;
    summary_tell_players(game, out);
    say(out, "\n");
    summary_tell_ending(game, out);
    say(out, "\n%s\n\nGame\t%s\nDate\t", standing_of(session, entry),
        game->type->screens->face.title);
    date_write(game->facts.date, '-', out);
    say(out, "\n%ss\t%u\nId\t", game->type->screens->step_name, game->moves);
    game_id_write(game->facts.id, out);
}

const PageRow one_game_page = {"One game", write_one_game, .actions = LIST_ONE_GAME};

static void write_erase(const Session *session, Buffer *out)
{
    (void)session;
    say(out, "Only a backup could bring this game back.");
}

const PageRow erase_page = {"Erase it for good?", write_erase, .actions = LIST_ERASE};
