// The actions of My games: narrowing the list down, and what is done with one game.
#include "notation/say.h"
#include "shell/session/action_tables.h"
#include "shell/session/exports.h"

static void select_games(Session *session, Selection selection)
{
    session->selection = selection;
    session->menus.states[PAGE_GAMES].first = 0;
}

static void show_games(Session *session, Selection selection)
{
    session_refresh(session);
    session->selection = selection;
    session->menus.states[PAGE_GAMES] = (PageState){0};
    menus_open(&session->menus, PAGE_GAMES);
}

// From the replay of a game that was picked there, the list comes back as it was left.
static void show_my_games(Session *session)
{
    const PageState left = session->menus.states[PAGE_GAMES];
    const bool returning = session->scene == SCENE_REPLAY &&
                           session->replay.record->facts.id == session->selection.picked;
    show_games(session, returning ? session->selection : (Selection){0});
    if (returning)
        session->menus.states[PAGE_GAMES] = left;
}

// After the last opponent that has any scores, it is all of them again.
static Selection with_next_opponent(const Session *session, Selection selection)
{
    const GameType *type = selection.filter.type;
    const ScoreTable *tables = scores_tables(archive_scores(session->archive), type);
    int table = selection.by_opponent ? selection.score_table + 1 : 0;
    while (table < type->rules->score_tables && score_table_is_empty(&tables[table]))
        table++;
    selection.by_opponent = table < type->rules->score_tables;
    selection.score_table = table;
    return selection;
}

static void show_history(Session *session)
{
    const GameType *type = session->stage.type;
    const Options *options = stage_last_options(&session->stage);
    const Selection all = {.filter.type = type};
    const Selection usual = {
        .filter.type = type, .by_opponent = true, .score_table = type->rules->score_table(options)};
    show_games(session,
               score_table_is_empty(scores_table(archive_scores(session->archive), type, options))
                   ? with_next_opponent(session, all)
                   : usual);
}

static void next_game(Session *session)
{
    const Registry *registry = session->archive->registry;
    const GameFilter *filter = &session->selection.filter;
    const int next = filter->type ? registry_index(registry, filter->type) + 1 : 0;
    select_games(
        session,
        (Selection){.filter = {.type = next < registry->count ? registry->types[next] : NULL,
                               .result = filter->result}});
}

static void tell_game(const Session *session, Buffer *out)
{
    buffer_add(out, session->selection.filter.type ? session->selection.filter.type->name : "any");
}

static void next_result(Session *session)
{
    Selection selection = session->selection;
    selection.filter.result = (selection.filter.result + 1) % SHOW_COUNT;
    select_games(session, selection);
}

static void tell_result(const Session *session, Buffer *out)
{
    buffer_add(out, result_filter_words[session->selection.filter.result]);
}

static const char *lacks_game(const Session *session)
{
    return session->selection.filter.type ? NULL : "Choose a game first.";
}

static void next_opponent(Session *session)
{
    select_games(session, with_next_opponent(session, session->selection));
}

static void tell_opponent(const Session *session, Buffer *out)
{
    const Selection *selection = &session->selection;
    if (selection->by_opponent)
        score_table_name(selection->filter.type, selection->score_table, out);
    else
        say(out, "any");
}

// NULL unless a page of one game is open, and that game is there.
static const GameFacts *picked(const Session *session)
{
    const Entry *entry = archive_find(session->archive, session->selection.picked);
    return entry && menus_is_open(&session->menus, PAGE_ONE_GAME) ? &entry->summary.facts : NULL;
}

static bool is_picked(const Session *session)
{
    return picked(session);
}

static bool is_kept(const Session *session)
{
    return picked(session) && !picked(session)->removed;
}

static bool is_removed(const Session *session)
{
    return picked(session) && picked(session)->removed;
}

static bool is_unfinished(const Session *session)
{
    return picked(session) && picked(session)->result == RESULT_NONE;
}

static const char *needs_restoring(const Session *session)
{
    return is_removed(session) ? "Restore it first." : NULL;
}

static const char *needs_removing(const Session *session)
{
    return is_removed(session) ? NULL : "Remove it first.";
}

static bool load_picked(Session *session)
{
    const bool loaded =
        archive_load(session->archive, session->selection.picked, &session->incoming);
    session->incoming.facts.removed = false;
    return loaded;
}

static void resume_picked(Session *session)
{
    if (load_picked(session))
        session_take_incoming(session);
}

static void replay_picked(Session *session)
{
    if (load_picked(session))
        session_defer(session, ACTION_WATCH);
}

static void save_picked(Session *session)
{
    if (load_picked(session))
        export_save_record(session, &session->incoming);
}

static const char *is_on_the_board(const Session *session)
{
    const bool playing = session->scene == SCENE_PLAY && session->stage.question.in_game;
    return playing && session_record(session)->facts.id == session->selection.picked
               ? "That game is on the board. Leave it first."
               : NULL;
}

static void remove_or_restore(Session *session)
{
    const bool removing = is_kept(session);
    archive_set_removed(session->archive, session->selection.picked, removing);
    session_refresh(session);
    messages_say(&session->messages,
                 removing ? "Removed. It is listed under Result: removed." : "It is back.");
    session->menus.focus[session->menus.depth] = removing ? ACTION_RESTORE : ACTION_NONE;
}

static void ask_to_erase(Session *session)
{
    menus_open(&session->menus, PAGE_ERASE);
}

static bool is_asked_to_erase(const Session *session)
{
    return is_removed(session) && menus_top(&session->menus) == PAGE_ERASE;
}

static void erase(Session *session)
{
    messages_say(&session->messages, archive_erase(session->archive, session->selection.picked)
                                         ? "Erased."
                                         : "It could not be erased.");
    menus_close(&session->menus, PAGE_ONE_GAME);
}

// clang-format off
const ActionRow archive_actions[] = {
    {"My games", .ranks = {[LIST_LAUNCHER] = 50, [LIST_MENU] = 170}, .keys = {KEY_CONTROL('F')},
     .help = "my games", .perform = show_my_games},
    {"History", .ranks = {[LIST_SCORES] = 20}, .perform = show_history},
    {"Game", .ranks = {[LIST_GAMES] = 30}, .tell_value = tell_game, .perform = next_game},
    {"Opponent", .ranks = {[LIST_GAMES] = 40}, .obstacle = lacks_game, .tell_value = tell_opponent,
     .perform = next_opponent},
    {"Result", .ranks = {[LIST_GAMES] = 50}, .tell_value = tell_result, .perform = next_result},

    {"Resume", .ranks = {[LIST_ONE_GAME] = 10}, .applies = is_unfinished,
     .obstacle = needs_restoring, .perform = resume_picked},
    {"Replay", .ranks = {[LIST_ONE_GAME] = 20}, .applies = is_picked, .perform = replay_picked},
    {"Save it as a file", .ranks = {[LIST_ONE_GAME] = 30}, .needs = CAN_SAVE_FILES,
     .applies = is_picked, .perform = save_picked},
    {"Remove", .ranks = {[LIST_ONE_GAME] = 40}, .applies = is_kept, .obstacle = is_on_the_board,
     .perform = remove_or_restore},
    {"Restore", ACTION_RESTORE, {[LIST_ONE_GAME] = 40}, .applies = is_removed,
     .perform = remove_or_restore},
    {"Erase it for good", .ranks = {[LIST_ONE_GAME] = 50}, .applies = is_picked,
     .obstacle = needs_removing, .perform = ask_to_erase},
    {"Erase", .ranks = {[LIST_ERASE] = 20}, .applies = is_asked_to_erase, .perform = erase},
    {0},
};
// clang-format on
