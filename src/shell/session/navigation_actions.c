// The actions that lead from place to place, and the shell's own switches.
#include "shell/draw/icons.h"
#include "shell/session/action_tables.h"
#include "shell/session/exports.h"
#include "shell/session/play.h"

static bool is_away_from_launcher(const Session *session)
{
    return session->scene != SCENE_LAUNCHER || session->menus.depth > 0;
}

static void go_to_launcher(Session *session)
{
    session->scene = SCENE_LAUNCHER;
    session_refresh(session);
    session_use_look(session, LOOK_UNSET, LOOK_TODAY);
}

static bool is_on_a_detour(const Session *session)
{
    return session->scene == SCENE_STUDY ||
           (session_is_today(session) && session->stage.question.editing);
}

static bool has_no_way_back(const Session *session)
{
    return !is_on_a_detour(session);
}

// Otherwise Escape has something to put down or to close.
static bool can_escape(const Session *session)
{
    const Stage *stage = &session->stage;
    return is_on_a_detour(session) && session->menus.depth == 0 &&
           stage->question.lifted == NO_CELL && !stage->question.modal && !stage->typed[0];
}

static void end_detour(Session *session)
{
    const WayBack *way = &session->way_back;
    if (session->scene == SCENE_STUDY && way->look)
        session->look = way->look;
    if (way->scene == SCENE_LAUNCHER || way->type != session->stage.type) {
        go_to_launcher(session);
    } else if (way->scene == SCENE_REPLAY) {
        session->scene = SCENE_REPLAY;
        session_suit_look(session, &session->watched);
        replay_begin(&session->replay, &session->stage, &session->watched);
        replay_seek(&session->replay, &session->stage, way->step);
        session->replay.paused = true;
    } else {
        (way->dealt ? play_show_game : play_new_game)(session);
    }
}

static void enter_game(Session *session, int card_and_look)
{
    const Registry *registry = session->archive->registry;
    session->stage.type = registry->types[card_and_look % MAX_CARDS % registry->count];
    go_to_launcher(session);
    session_use_look(session, (Look)(card_and_look / MAX_CARDS % LOOKS), LOOK_ORIGINAL);
    play_resume(session);
}

static void pick_another(Session *session, int step)
{
    const Registry *registry = session->archive->registry;
    session->stage.type =
        registry->types[(session_index(session) + registry->count + step) % registry->count];
    session->menus.focus[0] = ACTION_NONE;
    messages_announce(&session->messages, session->stage.type->screens->face.title);
}

// Picking the same again enters it.
static void pick(Session *session, int index)
{
    if (session->menus.depth > 0)
        return;
    if (index == session_index(session))
        session_defer(session, session->frame.cards[index].enter[session->look]);
    pick_another(session, index - session_index(session));
}

static void toggle_page(Session *session, int page)
{
    session_refresh(session);
    menus_toggle(&session->menus, (Page)page);
}

static void go_back(Session *session)
{
    session->menus.depth--;
}

static void close_pages(Session *session)
{
    session->menus.depth = 0;
}

// The launcher has no menu, and there the key moves on.
static void toggle_menu(Session *session)
{
    if (session->scene != SCENE_LAUNCHER)
        menus_toggle(&session->menus, PAGE_MENU);
    else if (session->menus.depth > 0)
        go_back(session);
    else
        pick_another(session, 1);
}

// What could not be stored would go with the program, so the first time it only warns.
static void quit(Session *session)
{
    game_save(session_game(session));
    archive_catch_up(session->archive);
    const bool warned = menus_top(&session->menus) == PAGE_NOTICE;
    if (archive_progress(session->archive) == STORAGE_FAILED && !warned)
        session_show_notice(session, "Your latest moves are not saved, and will be lost. Save them "
                                     "elsewhere first, or quit again.");
    else
        session_defer(session, ACTION_QUIT);
}

static bool has_keys(const Session *session)
{
    return !(session_features(session) & HOST_TOUCH);
}

static bool fills_screen(const Session *session)
{
    return session_features(session) & HOST_FILLED;
}

static void toggle_fullscreen(Session *session)
{
    GENERAL_SETTING(&session->archive->settings, SETTING_FULLSCREEN) = !fills_screen(session);
    archive_save_settings(session->archive);
    session->host->toggle_fullscreen(session->host->context);
}

// Desktops and terminals keep some function keys for themselves, so most have a Control key too.
// clang-format off
const ActionRow navigation_actions[] = {
    {"Menu", ACTION_MENU, {[BAR_OF_GAME] = 20, [BAR_OF_HEADER] = 40},
     {KEY_TAB, KEY_CONTROL('P')}, .icon = ICON_MENU,
     .help = "menu, and pause", .perform = toggle_menu},
    {"Continue", .ranks = {[LIST_MENU] = 10}, .keys = {KEY_TAB}, .perform = close_pages},
    {"Back", ACTION_BACK, .ranks = {[LIST_HELP] = 10, [LIST_SETTINGS] = 250, [LIST_TEXT] = 10, [LIST_SCORES] = 10,
                       [LIST_GAMES] = 250, [LIST_FILED_GAMES] = 250, [LIST_ONE_GAME] = 250,
                       [LIST_ERASE] = 10, [LIST_FOLDER] = 250, [LIST_PASTE] = 250,
                       [LIST_NOTES] = 250, [LIST_OWN_PAGE] = 250, [LIST_SHARE] = 250,
                       [BAR_OF_PAGE] = 10},
     .keys = {KEY_ESCAPE, KEY_BACKSPACE}, .needs = IN_PAGE, .perform = go_back},
    {"OK", .ranks = {[LIST_NOTICE] = 10}, .keys = {KEY_ESCAPE}, .needs = IN_PAGE,
     .perform = go_back},
    {"Stop", .ranks = {[LIST_PROGRESS] = 10}, .keys = {KEY_ESCAPE}, .needs = IN_PAGE,
     .perform = go_back},
    {"Games", ACTION_LAUNCHER, {[LIST_MENU] = 230, [BAR_OF_GAME] = 200, [BAR_OF_PAGE] = 30},
     {KEY_F(10), KEY_CONTROL('G')}, {KEY_ESCAPE}, ICON_BACK,
     .help = "back to the four games",
     .applies = is_away_from_launcher, .perform = go_to_launcher, .leaves_screen = true},
    {"Games", .ranks = {[BAR_OF_HEADER] = 10}, .icon = ICON_BACK, .applies = has_no_way_back,
     .perform = go_to_launcher, .leaves_screen = true},
    {"Back", .ranks = {[BAR_OF_HEADER] = 10}, .icon = ICON_BACK, .applies = is_on_a_detour,
     .perform = end_detour, .leaves_screen = true, .keeps_view = true},
    {"Back", .ranks = {[BAR_OF_GAME] = 30}, .keys = {KEY_ESCAPE}, .applies = can_escape,
     .perform = end_detour, .leaves_screen = true, .keeps_view = true},
    {"Quit", ACTION_QUIT, {[LIST_LAUNCHER] = 250, [LIST_MENU] = 250, [BAR_OF_LAUNCHER] = 250,
                           [BAR_OF_GAME] = 250, [BAR_OF_PAGE] = 250},
     {KEY_CONTROL('Q')}, {'q', 'Q'}, ICON_CLOSE, .help = "quit; the game is kept",
     .needs = CAN_QUIT,
     .perform = quit},

    {.id = ACTION_ENTER_GAME, .perform_with = enter_game, .leaves_screen = true},
    {.id = ACTION_PICK, .needs = IN_LAUNCHER, .perform_with = pick},
    {.plain_keys = {KEY_LEFT}, .needs = IN_LAUNCHER, .perform_with = pick_another, .argument = -1},
    {.plain_keys = {KEY_RIGHT}, .needs = IN_LAUNCHER, .perform_with = pick_another, .argument = 1},

    {"Help", .ranks = {[LIST_LAUNCHER] = 130, [LIST_MENU] = 220, [BAR_OF_LAUNCHER] = 10,
                       [BAR_OF_GAME] = 10, [BAR_OF_PAGE] = 20},
     .keys = {KEY_F(1)}, .plain_keys = {'?'}, .icon = ICON_HELP,
     .perform_with = toggle_page, .argument = PAGE_HELP},
    {"Keys, mouse and gamepad", .ranks = {[LIST_HELP] = 20}, .applies = has_keys,
     .perform_with = toggle_page,
     .argument = PAGE_KEYS},
    {"Scores", .ranks = {[LIST_LAUNCHER] = 110, [LIST_MENU] = 200}, .perform_with = toggle_page,
     .argument = PAGE_SCORES},
    {"Settings", .ranks = {[LIST_LAUNCHER] = 120, [LIST_MENU] = 210}, .perform_with = toggle_page,
     .argument = PAGE_SETTINGS},

    {"Sound", .ranks = {[LIST_SETTINGS] = 10, [BAR_OF_HEADER] = 20}, .keys = {KEY_F(8)},
     .icon = ICON_SOUND, .help = "sound on or off",
     .needs = CAN_SOUND, .setting = &general_settings[SETTING_MUTE], .inverted = true,
     .said = {"Sound is on.", "Sound is off."}, .perform = session_hush},
    {"Sound", .ranks = {[LIST_MENU] = 205}, .keys = {KEY_F(8)}, .needs = CAN_SOUND | IN_TODAY,
     .setting = &general_settings[SETTING_MUTE], .inverted = true},
    {"Full screen", ACTION_FULLSCREEN, .ranks = {[LIST_SETTINGS] = 20}, .keys = {KEY_F(11)}, .help = "full screen",
     .needs = CAN_FILL_SCREEN, .is_on = fills_screen, .perform = toggle_fullscreen},
    {"Colours", .ranks = {[LIST_SETTINGS] = 30}, .needs = CAN_DRAW,
     .setting = &general_settings[SETTING_THEME]},
    {"Less motion", .ranks = {[LIST_SETTINGS] = 40}, .needs = CAN_DRAW,
     .setting = &general_settings[SETTING_STILL]},
    {"Screenshot", .ranks = {[LIST_MENU] = 160}, .keys = {KEY_F(9)}, .help = "screenshot",
     .joiner = "; ", .needs = CAN_SCREENSHOT, .once = true, .perform = export_screenshot,
     .closes_pages = true},
    {0},
};
// clang-format on
