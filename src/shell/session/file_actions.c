// The actions that bring games in, and take them out.
#include "notation/ascii.h"
#include "shell/session/action_tables.h"
#include "shell/session/exports.h"
#include "shell/session/file_pages.h"
#include "shell/session/imports.h"
#include "shell/session/start_page.h"

static void open_file(Session *session)
{
    if (session->host->choose_file)
        session->host->choose_file(session->host->context);
    else
        file_pages_go_to(session, ".");
}

static void paste(Session *session)
{
    session->menus.states[PAGE_PASTE] = (PageState){0};
    menus_open(&session->menus, PAGE_PASTE);
    if (session->host->paste)
        session->host->paste(session->host->context);
}

static void open_typed(Session *session)
{
    const char *typed = session->menus.states[PAGE_PASTE].field;
    imports_open(session, typed, ascii_length(typed));
}

static bool has_filed_games(const Session *session)
{
    const GameFile *file = &session->imports.file;
    return session->imports.stage == IMPORT_IDLE && game_file_count(file) > 1 &&
           session->scene != SCENE_PLAY;
}

static void show_filed_games(Session *session)
{
    menus_open(&session->menus, PAGE_FILED_GAMES);
}

static bool lists_a_file(const Session *session)
{
    return menus_top(&session->menus) == PAGE_FILED_GAMES;
}

static bool is_not_kept(const Session *session)
{
    const Entry *entry = archive_find(session->archive, session->replay.record->facts.id);
    return session->replay.record->facts.opened && (!entry || entry->summary.facts.removed);
}

static void add_watched(Session *session)
{
    record_copy(&session->incoming, session->replay.record);
    archive_add(session->archive, &session->incoming);
    messages_say(&session->messages, "It is in My games now.");
}

static bool cannot_store(const Session *session)
{
    return archive_progress(session->archive) == STORAGE_FAILED;
}

// clang-format off
const ActionRow file_actions[] = {
    {"Open a file", .ranks = {[LIST_LAUNCHER] = 60, [LIST_MENU] = 180}, .keys = {KEY_CONTROL('O')},
     .help = "open a file", .joiner = "; ", .needs = CAN_OPEN_FILES, .perform = open_file},
    {"Open a file", .ranks = {[LIST_START] = 15}, .needs = CAN_OPEN_FILES,
     .applies = start_page_wants_file, .perform = open_file},
    {"Paste a game", .ranks = {[LIST_LAUNCHER] = 70, [LIST_MENU] = 190}, .keys = {KEY_CONTROL('V')},
     .perform = paste},
    {"Open", .ranks = {[LIST_PASTE] = 10}, .needs = IN_PAGE, .perform = open_typed},
    {"Games in the file", .ranks = {[LIST_MENU] = 25, [LIST_GAMES] = 70},
     .applies = has_filed_games, .perform = show_filed_games},
    {"Add them all to My games", .ranks = {[LIST_FILED_GAMES] = 30}, .applies = lists_a_file,
     .perform = imports_add_all},
    {"Add to My games", .ranks = {[LIST_MENU] = 27}, .needs = IN_REPLAY, .applies = is_not_kept,
     .perform = add_watched, .closes_pages = true},

    {"Save the game as a file", .ranks = {[LIST_MENU] = 150}, .keys = {KEY_CONTROL('S')},
     .once = true,
     .needs = CAN_SAVE_FILES | IN_GAME, .perform = export_save_game, .closes_pages = true},
    {"Save the game as a file", .ranks = {[LIST_NOTICE] = 20}, .needs = CAN_SAVE_FILES | IN_GAME,
     .applies = cannot_store, .perform = export_save_game},
    {"Back up everything", ACTION_BACK_UP, {[LIST_GAMES] = 60, [LIST_SETTINGS] = 240},
     .needs = CAN_SAVE_FILES, .perform = export_backup},
    {"Back up everything", .ranks = {[LIST_NOTICE] = 30}, .needs = CAN_SAVE_FILES,
     .applies = cannot_store, .perform = export_backup},
    {0},
};
// clang-format on
