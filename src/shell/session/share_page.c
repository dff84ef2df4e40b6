// The page that hands out a link, and the actions that begin a game by link.
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/draw/icons.h"
#include "shell/session/action_tables.h"
#include "shell/session/page_row.h"
#include "shell/session/play.h"
#include "shell/session/sharing.h"
#include "shell/session/start_page.h"

static void write_share(const Session *session, Buffer *out)
{
    const Game *game = session_game(session);
    const bool by_link = sharing_plays_by_link(session) && !session->sharing.only_position;
    if (session->sharing.is_too_long) {
        say(out, "This game is too long for a link. The menu can save it as a file.");
        return;
    }
    if (!by_link)
        say(out, "The link holds this %s, and needs no server.",
            session->sharing.only_position || session->stage.question.editing ? "position"
                                                                              : "game");
    else if (game_awaits_link(game))
        say(out, "Send the link to the other player. They move, and send one back.");
    else if (game_turn(game) == TURN_NOBODY)
        say(out, "Send the link, and the other player will see how it ended.");
    else
        say(out, "It is your move. Make it first, or this link takes your side elsewhere.");
    if (!ascii_after(sharing_whole_link(session), "http"))
        say(out, "\nThis copy of Zedcade is on no website, so whoever gets the link pastes it "
                 "into their own.");
}

const PageRow share_page = {"Share", write_share, .actions = LIST_SHARE};

static bool is_sharing(const Session *session)
{
    return menus_top(&session->menus) == PAGE_SHARE && !session->sharing.is_too_long;
}

static bool can_send(const Session *session)
{
    return is_sharing(session) && session->host->send;
}

static void send_link(Session *session)
{
    session->host->send(session->host->context, sharing_whole_link(session));
}

static void copy_link(Session *session)
{
    const bool copied = session->host->copy(session->host->context, sharing_whole_link(session));
    messages_say(&session->messages, copied ? "The link is on the clipboard."
                                            : "There is no clipboard here. Save it as a file.");
}

static bool may_lack_clipboard(const Session *session)
{
    return is_sharing(session) && (session_features(session) & HOST_CELLS);
}

static void save_link(Session *session)
{
    Receipt receipt = {{0}};
    session->host->save_file(session->host->context, "link.txt", sharing_whole_link(session),
                             &receipt);
    messages_say(&session->messages, receipt.text);
}

static bool can_share(const Session *session)
{
    const Question *question = &session->stage.question;
    return question->in_game || (question->editing && session_is_today(session));
}

static const char *is_unplayable(const Session *session)
{
    const Question *question = &session->stage.question;
    return question->editing && question->fault[0] ? question->fault : NULL;
}

static bool has_own_position(const Session *session)
{
    const Stage *stage = &session->stage;
    return menus_top(&session->menus) == PAGE_SHARE && !stage->question.editing &&
           (stage->type->rules->write_position ||
            (session->scene >= SCENE_REPLAY && session->replay.step < session->replay.steps));
}

static bool shares_position(const Session *session)
{
    return session->sharing.only_position;
}

static void change_extent(Session *session)
{
    session->sharing.only_position ^= true;
}

// It is a new game, made as the other player will make it: from a link. That leaves out clocks and
// notes, which would keep their answer from matching it.
static void begin_by_link(Session *session, const Record *from)
{
    Record *record = &session->incoming;
    const Rulebook *rules = from->type->rules;
    const OptionRow *rows = from->type->options;
    Buffer link = archive_text_room(session->archive);
    GameState state;
    ReadError error;
    record_copy(record, from);
    record_make_practice(record);
    if (rules->undeal)
        rules->undeal(&record->options);
    record->options.values[options_find(rows, PLAYERS_KEY) - rows] = 2;
    link_write_game(record, &link);
    if (!link_read(record, session->archive->registry, link_find(link.text, link.length), &error)) {
        session_show_notice(session, "This game cannot be played on by link.");
        return;
    }
    record_rebuild(record, &state);
    record->facts = (GameFacts){.score = SCORE_NONE,
                                .seat = SEAT_OF(rules->mover(&state)),
                                .given = (uint32_t)record->played};
    play_take_up(session);
    messages_say(&session->messages, "Make your move, then send the link.");
}

static bool is_starting_for_two(const Session *session)
{
    return start_page_is_on_top(session) && record_is_for_two(&session->draft);
}

static void start_by_link(Session *session)
{
    begin_by_link(session, &session->draft);
}

static bool can_go_on_by_link(const Session *session)
{
    return is_sharing(session) && session->scene == SCENE_PLAY && session->stage.dealt &&
           session->host->surface && options_find(session->stage.type->options, PLAYERS_KEY) &&
           !sharing_plays_by_link(session) && game_turn(session_game(session)) != TURN_NOBODY;
}

static void go_on_by_link(Session *session)
{
    begin_by_link(session, &session_game(session)->record);
}

static bool can_change_seat(const Session *session)
{
    return is_sharing(session) && sharing_plays_by_link(session) &&
           game_turn(session_game(session)) != TURN_NOBODY;
}

static void change_seat(Session *session)
{
    Game *game = session_game(session);
    game->record.facts.seat = SEAT_OF(!record_seat(&game->record));
    game_settle(game);
    play_show_game(session);
    if (game_awaits_link(game))
        sharing_open(session);
}

// clang-format off
const ActionRow share_actions[] = {
    {"Share", .ranks = {[LIST_MENU] = 145}, .applies = can_share, .obstacle = is_unplayable,
     .perform = sharing_open},
    {"Link", .ranks = {[LIST_RESULT] = 5, [BAR_OF_GAME] = 40, [BAR_OF_TABLE] = 5},
     .keys = {KEY_CONTROL('X')}, .icon = ICON_SEND, .applies = sharing_plays_by_link,
     .perform = sharing_open},
    {"Send the link", .ranks = {[LIST_SHARE] = 10}, .primary = true, .applies = can_send,
     .perform = send_link},
    {"Copy the link", .ranks = {[LIST_SHARE] = 20}, .needs = CAN_COPY, .applies = is_sharing,
     .perform = copy_link},
    {"Save the link as a file", .ranks = {[LIST_SHARE] = 30}, .needs = CAN_SAVE_FILES,
     .applies = may_lack_clipboard, .perform = save_link},
    {"Only this position", .ranks = {[LIST_SHARE] = 40}, .needs = BOARD_GAME,
     .applies = has_own_position, .is_on = shares_position, .perform = change_extent},
    {"Play a friend from here, by link", .ranks = {[LIST_SHARE] = 50}, .needs = BOARD_GAME,
     .applies = can_go_on_by_link, .perform = go_on_by_link, .leaves_screen = true},
    {"Take the other side", .ranks = {[LIST_SHARE] = 50}, .applies = can_change_seat,
     .perform = change_seat, .leaves_screen = true},
    {"By link", .ranks = {[LIST_START] = 12}, .applies = is_starting_for_two,
     .perform = start_by_link, .leaves_screen = true},
    {0},
};
// clang-format on
