#include "shell/session/name_page.h"

#include "notation/utf8.h"
#include "shell/archive/high_scores.h"
#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"
#include "shell/session/action_tables.h"

enum { LONGEST_NAME = 14 }; // in characters, so that any of them fit an option's text

static Record *record_in_play(const Session *session)
{
    return &session_game(session)->record;
}

static Options *remembering(const Session *session)
{
    return settings_group(&session->archive->settings, general_settings);
}

static bool takes_name(const Session *session)
{
    const Record *record = record_in_play(session);
    return session->stage.dealt && !record->facts.opened && record_is_signed(record);
}

static bool can_be_named(const Session *session)
{
    return takes_name(session) && record_in_play(session)->facts.result != RESULT_NONE;
}

static int place_of_game(const Session *session)
{
    const Summary *best[HIGH_SCORES];
    return high_scores_place(session->archive, record_in_play(session), best);
}

void name_page_sign(Session *session)
{
    Record *record = record_in_play(session);
    if (takes_name(session) && !can_be_named(session) &&
        (record->played == 0 || !record->options.texts[0][0]))
        option_set_text(&record->options, 0, remembering(session)->texts[0]);
}

static void open_page(Session *session)
{
    PHRASE(session->menus.states[PAGE_NAME].field, "%s", record_in_play(session)->options.texts[0]);
    menus_open(&session->menus, PAGE_NAME);
}

void name_page_offer(Session *session)
{
    if (can_be_named(session) && !record_in_play(session)->options.texts[0][0] &&
        place_of_game(session) >= 0)
        open_page(session);
}

static void write_standing(const Session *session, Buffer *out)
{
    const int place = place_of_game(session);
    say(out, "%u points", record_in_play(session)->points);
    if (place >= 0)
        say(out, ": number %d in the high scores", place + 1);
    say(out, ".");
}

static void take_name(Session *session, char *name)
{
    Game *game = session_game(session);
    while (utf8_count(name) > LONGEST_NAME)
        name[utf8_without_last(name)] = '\0';
    option_set_text(&game->record.options, 0, name);
    game_settle(game);
    option_set_text(remembering(session), 0, name);
    archive_save_settings(session->archive);
}

static void close_page(Session *session)
{
    menus_close(&session->menus, PAGE_NAME);
}

const PageRow name_page = {"Who played?", write_standing, LIST_NAME, "Your name",
                           .edited = take_name};

const ActionRow name_actions[] = {
    {"Name", .ranks = {[LIST_MENU] = 20, [BAR_OF_GAME] = 30, [BAR_OF_TABLE] = 20},
     .keys = {KEY_F(6), KEY_CONTROL('N')}, .icon = ICON_PEN, .needs = IN_PLAY | IN_GAME,
     .applies = can_be_named, .perform = open_page},
    {"Done", .ranks = {[LIST_NAME] = 10}, .primary = true, .perform = close_page},
    {0},
};
