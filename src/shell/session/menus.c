// The focus is kept as an action, not as a row, so that it stays put when choices come and go.
#include "shell/session/menus.h"

#include "shell/session/actions.h"
#include "shell/session/cabinet.h"
#include "shell/session/launcher.h"
#include "shell/session/phrase.h"
#include "shell/session/standings.h"

static const char keys_help[] = "Tab\tmenu, and pause (Ctrl-P)\n"
                                "F2, F3\tundo and redo (Ctrl-U, Ctrl-Y)\n"
                                "F4\thint (Ctrl-T)\n"
                                "F5\tchess: play Black from below (Ctrl-B)\n"
                                "F6\tchess: move now; cube: lines (Ctrl-N)\n"
                                "F8, F9\tsound on or off; screenshot\n"
                                "F10\tback to the four games (Ctrl-G)\n"
                                "F11\tfull screen\n"
                                "Ctrl-Q\tquit; the game is kept\n"
                                "\n"
                                "Mouse\tclick a cell, a piece or any answer\n"
                                "Cursor keys\tmove the cursor; Enter chooses\n"
                                "Gamepad\tA chooses or fires, B goes back, X undoes,\n"
                                "\tY hints, Start opens the menu";

static bool is_open(const Menus *menus, Page page)
{
    for (int i = 0; i < menus->depth; i++)
        if (menus->pages[i] == page)
            return true;
    return false;
}

void menus_open(Session *session, Page page)
{
    Menus *menus = &session->menus;
    while (is_open(menus, page))
        menus->depth--;
    menus->pages[menus->depth++] = page;
    menus->focus[menus->depth] = ACTION_NONE;
    session->controls.held = session->controls.tapped = 0;
}

void menus_navigate(Session *session, Action action)
{
    Menus *menus = &session->menus;
    const Page page = action == ACTION_HELP       ? PAGE_HELP
                      : action == ACTION_KEYS     ? PAGE_KEYS
                      : action == ACTION_SETTINGS ? PAGE_SETTINGS
                      : action == ACTION_SCORES   ? PAGE_SCORES
                                                  : PAGE_MENU;
    if (menus->depth > 0 && (action == ACTION_BACK || menus->pages[menus->depth - 1] == page))
        menus->depth--;
    else if (action == ACTION_MENU && session->stage == STAGE_LAUNCHER)
        menus_take_key(session, menus->depth > 0 ? KEY_ESCAPE : KEY_RIGHT);
    else if (action != ACTION_BACK)
        menus_open(session, page);
}

void menus_show_notice(Session *session, const char *text)
{
    PHRASE(session->menus.notice, "%s", text);
    menus_open(session, PAGE_NOTICE);
    session_announce(session, session->menus.notice);
}

void menus_show_next_notice(Session *session)
{
    const char *notice =
        is_open(&session->menus, PAGE_NOTICE) ? NULL : keeper_notice(session->keeper);
    if (notice)
        menus_show_notice(session, notice);
}

void menus_focus(Session *session, Action action)
{
    const Choices *choices = &session->frame.panel.choices;
    for (int i = 0; i < choices->count; i++)
        if (choices->items[i].action == action)
            session->menus.focus[session->menus.depth] = action;
}

static void move_focus(Session *session, int step)
{
    const Choices *choices = &session->frame.panel.choices;
    const Choice *next = &choices->items[(choices->focus + choices->count + step) % choices->count];
    menus_focus(session, next->action);
    session_announce(session, next->label);
}

static void take_launcher_key(Session *session, uint16_t key)
{
    int game = (int)session->game;
    if (key == KEY_LEFT || key == KEY_RIGHT)
        game = (game + GAME_COUNT + (key == KEY_RIGHT ? 1 : -1)) % GAME_COUNT;
    else if (key >= '1' && key < '1' + GAME_COUNT)
        game = key - '1';
    else if (key == 'q' || key == 'Q')
        action_perform(session, ACTION_QUIT);
    else if (key == '?')
        action_perform(session, ACTION_HELP);
    if (game != (int)session->game)
        action_perform(session, (Action)(ACTION_PICK + game));
}

void menus_take_key(Session *session, uint16_t key)
{
    const Choices *choices = &session->frame.panel.choices;
    const Choice *focused = &choices->items[choices->focus];
    const bool sideways = key == KEY_LEFT || key == KEY_RIGHT;
    if (key == KEY_UP || key == KEY_DOWN)
        move_focus(session, key == KEY_DOWN ? 1 : -1);
    else if (key == KEY_ENTER || key == ' ' || (sideways && focused->value[0]))
        action_perform(session, focused->action);
    else if (session->menus.depth == 0)
        take_launcher_key(session, key);
    else if (key == KEY_ESCAPE || key == KEY_BACKSPACE)
        action_perform(session, ACTION_BACK);
}

// Leaves out the lines, and the asides in brackets, on keys that this host does not pass on.
static void add_help(const Session *session, const char *help, Buffer *out)
{
    bool skipping = false;
    for (const char *at = help; *at; at++) {
        const bool starts_line = at == help || at[-1] == '\n';
        if (starts_line)
            skipping = !action_key_works(session, at);
        if (!skipping && at[0] == ' ' && at[1] == '(' && !action_key_works(session, at + 2))
            while (*at && *at++ != ')')
                continue;
        if (!skipping)
            buffer_add_bytes(out, at, 1);
    }
}

static void offer(const Session *session, Panel *panel, const Action *actions)
{
    for (; *actions != ACTION_NONE; actions++)
        action_offer(session, &panel->choices, *actions);
}

#define OFFER(...) offer(session, panel, (const Action[]){__VA_ARGS__, ACTION_NONE})

static void compose_page(const Session *session, Page page, Panel *panel)
{
    const Cabinet *cabinet = cabinet_of(session->game);
    Buffer text = buffer_over(panel->text, sizeof panel->text);
    const char *title = cabinet->title;
    switch (page) {
    case PAGE_MENU:
        title = session->question.timed ? "Paused" : title;
        OFFER(ACTION_CONTINUE, ACTION_REPLAY_TAKE_OVER, ACTION_UNDO, ACTION_REDO, ACTION_HINT,
              ACTION_MOVE_NOW, ACTION_RESIGN, ACTION_NEXT_LINE);
        if (session->game == GAME_SARGON && session->state.chess.options.player == BLACK)
            OFFER(ACTION_TURN_BOARD);
        OFFER(ACTION_NEW_GAME, ACTION_COPY_FEN, ACTION_COPY_PGN, ACTION_SAVE_RECORD,
              ACTION_SCREENSHOT, ACTION_SCORES, ACTION_SETTINGS, ACTION_HELP, ACTION_LAUNCHER,
              ACTION_QUIT);
        break;
    case PAGE_HELP:
        title = game_title(session->game);
        add_help(session, cabinet->help, &text);
        OFFER(ACTION_BACK, ACTION_KEYS);
        break;
    case PAGE_KEYS:
        title = "Keys in every game";
        add_help(session, keys_help, &text);
        OFFER(ACTION_BACK);
        break;
    case PAGE_SETTINGS:
        title = "Settings";
        OFFER(ACTION_MUTE, ACTION_FULLSCREEN, ACTION_TURN_BOARD, ACTION_INVERSE, ACTION_ONE_SHAPE,
              ACTION_WAVES, ACTION_BACK);
        break;
    case PAGE_SCORES:
        title = game_title(session->game);
        standings_add_table(&session->keeper->scores, session->game, &text);
        OFFER(ACTION_BACK);
        break;
    case PAGE_NOTICE:
        title = "Please note";
        say(&text, "%s", session->menus.notice);
        OFFER(ACTION_BACK);
        PHRASE(panel->choices.items[0].label, "OK");
        break;
    }
    PHRASE(panel->title, "%s", title);
}

void menus_compose(const Session *session, Panel *panel)
{
    const Menus *menus = &session->menus;
    if (menus->depth > 0) {
        panel->kind = PANEL_MENU;
        compose_page(session, menus->pages[menus->depth - 1], panel);
    } else if (session->stage == STAGE_LAUNCHER) {
        panel->kind = PANEL_LAUNCHER;
        launcher_describe(session, panel);
        OFFER(ACTION_RESUME, ACTION_NEW_GAME, ACTION_QUICK_GAME, ACTION_WATCH_LAST, ACTION_HELP,
              ACTION_SCORES, ACTION_SETTINGS, ACTION_QUIT);
    }
    for (uint8_t i = 0; i < panel->choices.count; i++)
        if (panel->choices.items[i].action == menus->focus[menus->depth])
            panel->choices.focus = i;
}
