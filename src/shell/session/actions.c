#include "shell/session/actions.h"

#include "shell/draw/phrase.h"
#include "shell/session/keys.h"

#define EACH_ENTRY(entry, session)                                                                 \
    for (const ActionEntry *(entry) = (session)->actions.entries;                                  \
         (entry) < (session)->actions.entries + (session)->actions.count; (entry)++)

void actions_add(ActionTable *table, const ActionRow *rows, const GameType *owner)
{
    for (const ActionRow *row = rows; row && (row->perform || row->perform_with || row->setting);
         row++) {
        if (table->count == sizeof table->entries / sizeof *table->entries)
            __builtin_trap(); // the rows are fixed, so any test that opens a session finds this
        const Action action = row->id ? row->id : (Action)(ACTION_UNNAMED + table->count);
        table->entries[table->count++] = (ActionEntry){row, owner, action};
    }
}

static unsigned conditions(const Session *session)
{
    static const unsigned scenes[] = {[SCENE_LAUNCHER] = IN_LAUNCHER,
                                      [SCENE_PLAY] = IN_PLAY,
                                      [SCENE_REPLAY] = IN_REPLAY,
                                      [SCENE_STUDY] = IN_STUDY};
    const Host *host = session->host;
    const Stage *stage = &session->stage;
    return scenes[session->scene] | (session->menus.depth > 0 ? IN_PAGE : 0) |
           (stage->question.in_game ? IN_GAME : 0) |
           (stage->type->rules->real_time ? 0 : BOARD_GAME) |
           (stage->question.thinking || stage->hint.searching ? THINKING : 0) |
           (session_features(session) & HOST_CAN_QUIT ? CAN_QUIT : 0) |
           (host->copy ? CAN_COPY : 0) | (host->save_file ? CAN_SAVE_FILES : 0) |
           (host->screenshot ? CAN_SCREENSHOT : 0) | (host->tone ? CAN_SOUND : 0) |
           (host->toggle_fullscreen ? CAN_FILL_SCREEN : 0) |
           (host->choose_file || host->browse ? CAN_OPEN_FILES : 0) |
           (session_is_today(session) ? IN_TODAY : IN_ORIGINAL) |
           (session_has_shapes(session) ? CAN_DRAW : 0) | (stage->question.editing ? EDITING : 0);
}

static bool applies(const Session *session, const ActionEntry *entry)
{
    const ActionRow *row = entry->row;
    const bool has_place =
        !entry->owner || row->setting ||
        (entry->owner == session->stage.type && session->scene != SCENE_LAUNCHER);
    return has_place && (conditions(session) & row->needs) == row->needs &&
           (!row->applies || row->applies(session));
}

static const char *obstacle(const Session *session, const ActionRow *row)
{
    return row->obstacle ? row->obstacle(session) : NULL;
}

static uint16_t *setting_of(const Session *session, const ActionRow *row)
{
    return settings_value(&session->archive->settings, row->setting);
}

static Toggle toggle_of(const Session *session, const ActionRow *row)
{
    if (row->is_on)
        return row->is_on(session) ? TOGGLE_ON : TOGGLE_OFF;
    if (row->setting && row->setting->words == words_no_yes)
        return *setting_of(session, row) != row->inverted ? TOGGLE_ON : TOGGLE_OFF;
    return TOGGLE_NONE;
}

static void offer(const Session *session, const ActionEntry *entry, Choice *choice)
{
    const ActionRow *row = entry->row;
    *choice = (Choice){.icon = row->icon,
                       .action = entry->action,
                       .toggle = toggle_of(session, row),
                       .disabled = obstacle(session, row) != NULL,
                       .primary = row->primary};
    PHRASE(choice->label, "%s", row->label ? row->label : "");

    Buffer key = buffer_over(choice->key, sizeof choice->key);
    for (int i = 0; i < 3 && row->keys[i] && key.length == 0; i++)
        if (key_is_passed_on(row->keys[i], session_features(session)))
            key_name(row->keys[i], &key);

    Buffer value = buffer_over(choice->value, sizeof choice->value);
    if (choice->toggle)
        buffer_add(&value, choice->toggle == TOGGLE_ON ? "on" : "off");
    else if (row->setting)
        option_spell(row->setting, *setting_of(session, row), &value);
    else if (row->tell_value)
        row->tell_value(session, &value);
}

void actions_offer(const Session *session, ActionList list, Choices *choices)
{
    uint8_t ranks[MAX_CHOICES] = {0};
    EACH_ENTRY (entry, session) {
        const uint8_t rank = entry->row->ranks[list];
        if (rank == 0 || choices->count == MAX_CHOICES || !applies(session, entry))
            continue;
        int place = choices->count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            choices->items[place] = choices->items[place - 1];
        }
        ranks[place] = rank;
        offer(session, entry, &choices->items[place]);
        choices->items[place].primary &= list != LIST_MENU;
    }
}

Action action_of_key(const Session *session, uint16_t key, bool plain)
{
    EACH_ENTRY (entry, session) {
        const ActionRow *row = entry->row;
        const bool bound = plain
                               ? key == row->plain_keys[0] || key == row->plain_keys[1]
                               : key == row->keys[0] || key == row->keys[1] || key == row->keys[2];
        if (bound && key != 0 && applies(session, entry))
            return entry->action;
    }
    return ACTION_NONE;
}

bool action_is_once(const Session *session, Action action)
{
    EACH_ENTRY (entry, session)
        if (entry->action == action)
            return entry->row->once;
    return false;
}

static void turn_setting(Session *session, const ActionEntry *entry)
{
    uint16_t *value = setting_of(session, entry->row);
    *value = (uint16_t)((*value + 1) % (entry->row->setting->most + 1));
    archive_save_settings(session->archive);
    if (entry->owner == session->stage.type)
        session_redraw(session);
}

static void tell_new_value(Session *session, const ActionEntry *entry)
{
    Choice choice;
    offer(session, entry, &choice);
    if (entry->row->said[0])
        messages_say(&session->messages, entry->row->said[*setting_of(session, entry->row)]);
    else if (choice.value[0])
        messages_announce_choice(&session->messages, &choice);
}

static void carry_out(Session *session, const ActionEntry *entry, int argument)
{
    const ActionRow *row = entry->row;
    if (row->leaves_screen)
        session_clear_screen(session, row->keeps_view);
    if (row->closes_pages && !session->stage.question.timed)
        session->menus.depth = 0;
    if (row->setting)
        turn_setting(session, entry);
    if (row->perform)
        row->perform(session);
    if (row->perform_with)
        row->perform_with(session, row->id ? argument : row->argument);
    tell_new_value(session, entry);
}

void action_perform(Session *session, Action action)
{
    EACH_ENTRY (entry, session) {
        if (entry->action != ACTION_ID(action) || !applies(session, entry))
            continue;
        if (obstacle(session, entry->row))
            messages_say(&session->messages, obstacle(session, entry->row));
        else if (entry->row->leaves_screen)
            session_defer(session, action);
        else
            carry_out(session, entry, ACTION_ARGUMENT(action));
        return;
    }
}

void action_carry_out(Session *session, Action action)
{
    EACH_ENTRY (entry, session)
        if (entry->action == ACTION_ID(action)) {
            carry_out(session, entry, ACTION_ARGUMENT(action));
            return;
        }
}
