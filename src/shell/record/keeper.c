#include "shell/record/keeper.h"

#include "notation/ascii.h"
#include "shell/record/safe_file.h"
#include "shell/record/say.h"

enum { LAST_GAME = 0 };

static const char scores_name[] = "scores.txt";

// Places count from 1 at the top of the pile: cube.txt, cube-2.txt and so on.
static Name game_file(GameId game, int place)
{
    Name name;
    Buffer out = buffer_over(name.text, sizeof name.text);
    buffer_add(&out, game_name(game));
    if (place == LAST_GAME)
        say(&out, "-last");
    else if (place > 1)
        say(&out, "-%d", place);
    buffer_add(&out, record_extension(game));
    return name;
}

// FNV-1a.
static uint64_t fingerprint(const char *text, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (uint8_t)text[i]) * 0x100000001B3U;
    return hash | 1;
}

static bool parse_settings(Keeper *keeper, size_t size, void *into, ReadError *error)
{
    decoder_open_bytes(&keeper->workspace.decoder, keeper->text, size);
    return settings_read(into, &keeper->workspace.decoder, error);
}

static bool parse_scores(Keeper *keeper, size_t size, void *into, ReadError *error)
{
    decoder_open_bytes(&keeper->workspace.decoder, keeper->text, size);
    return scores_read(into, &keeper->workspace.decoder, error);
}

// PGN from elsewhere may lack its closing *, 1-0, 0-1 or 1/2-1/2, but a save without one was cut
// short.
static bool ends_in_result(Keeper *keeper, size_t size)
{
    Decoder *text = &keeper->workspace.decoder;
    decoder_open_bytes(text, keeper->text, size);
    int32_t before = ' ', last = ' ';
    for (int32_t c; (c = decoder_take(text)) != DECODER_END;) {
        if (!ascii_is_space(c)) {
            before = last;
            last = c;
        }
    }
    return last == '*' || (ascii_is_digit(last) && (before == '-' || before == '/'));
}

// Into the spare record. `game` points to the game that the file should hold.
static bool parse_game(Keeper *keeper, size_t size, void *game, ReadError *error)
{
    if (!record_read(&keeper->spare, keeper->text, size, 1, &keeper->workspace, error))
        return false;
    if (keeper->spare.game != *(GameId *)game)
        return read_error(error, 0, "it holds a game of %s", game_name(keeper->spare.game));
    if (keeper->spare.game == GAME_SARGON && !ends_in_result(keeper, size))
        return read_error(error, 0, "the text stops short, before the result or *");
    return true;
}

static Loading load_game(Keeper *keeper, GameId game, int place, size_t *size)
{
    return safe_file_load(keeper, game_file(game, place).text, parse_game, &game, size);
}

void keeper_open(Keeper *keeper, const Storage *storage)
{
    keeper->storage = storage;
    keeper->failing = false;
    keeper->notices_made = keeper->notices_given = 0;
    keeper->scores = keeper->unsaved_scores = (Scores){0};
    for (GameId game = 0; game < GAME_COUNT; game++)
        keeper->own_save[game] = 0;
    settings_default(&keeper->settings);
    if (storage) {
        size_t size;
        safe_file_lock(keeper, true);
        safe_file_load(keeper, STORAGE_SETTINGS, parse_settings, &keeper->settings, &size);
        safe_file_load(keeper, scores_name, parse_scores, &keeper->scores, &size);
        safe_file_lock(keeper, false);
    }
    keeper_override_settings(keeper);
}

void keeper_override_settings(Keeper *keeper)
{
    keeper->saved_settings = keeper->settings;
}

static bool same_bytes(const void *one, const void *other, size_t size)
{
    size_t same = 0;
    while (same < size && ((const uint8_t *)one)[same] == ((const uint8_t *)other)[same])
        same++;
    return same == size;
}

void keeper_save_settings(Keeper *keeper)
{
    if (!keeper->storage ||
        same_bytes(&keeper->settings, &keeper->saved_settings, sizeof(Settings)))
        return;
    Settings stored;
    settings_default(&stored);
    size_t size;
    safe_file_lock(keeper, true);
    if (safe_file_load(keeper, STORAGE_SETTINGS, parse_settings, &stored, &size) != BLOCKED) {
        settings_merge(&stored, &keeper->saved_settings, &keeper->settings);
        Buffer text = buffer_over(keeper->text, sizeof keeper->text);
        settings_write(&stored, &text);
        if (safe_file_write(keeper, STORAGE_SETTINGS, &text))
            keeper->saved_settings = keeper->settings;
    }
    safe_file_lock(keeper, false);
}

static void save_scores(Keeper *keeper)
{
    Scores stored = {0};
    size_t size;
    if (safe_file_load(keeper, scores_name, parse_scores, &stored, &size) == BLOCKED)
        return;
    scores_merge(&stored, &keeper->unsaved_scores);
    keeper->scores = stored;
    Buffer text = buffer_over(keeper->text, sizeof keeper->text);
    scores_write(&stored, &text);
    if (safe_file_write(keeper, scores_name, &text))
        keeper->unsaved_scores = (Scores){0};
}

// The first game that loads from these places and has not the fingerprint `passed_over`, or NULL.
static const Record *first_game(Keeper *keeper, GameId game, int first, int last,
                                uint64_t passed_over, size_t *size)
{
    if (!keeper->storage)
        return NULL;
    safe_file_lock(keeper, true);
    int place = first;
    while (place <= last && (load_game(keeper, game, place, size) != LOADED ||
                             fingerprint(keeper->text, *size) == passed_over))
        place++;
    safe_file_lock(keeper, false);
    return place <= last ? &keeper->spare : NULL;
}

const Record *keeper_saved_game(Keeper *keeper, GameId game)
{
    size_t size;
    return first_game(keeper, game, 1, KEEPER_PILE, 0, &size);
}

const Record *keeper_last_game(Keeper *keeper, GameId game)
{
    size_t size;
    return first_game(keeper, game, LAST_GAME, LAST_GAME, 0, &size);
}

bool keeper_resume(Keeper *keeper, GameId game, Record *record)
{
    size_t size;
    if (!first_game(keeper, game, 1, KEEPER_PILE, keeper->own_save[game], &size))
        return false;
    *record = keeper->spare;
    keeper->own_save[game] = fingerprint(keeper->text, size);
    return true;
}

// Where this copy's game is by now, or 0 if nowhere.
static int own_place(Keeper *keeper, GameId game)
{
    for (int place = 1; keeper->own_save[game] && place <= KEEPER_PILE; place++) {
        size_t size;
        if (safe_file_read(keeper, game_file(game, place).text, &size) == STORAGE_READ &&
            fingerprint(keeper->text, size) == keeper->own_save[game])
            return place;
    }
    return 0;
}

// Frees the top of the pile. When it is full, the game at the bottom is dropped.
static bool make_room(Keeper *keeper, GameId game)
{
    int gap = 1;
    size_t size;
    Loading loading;
    while ((loading = load_game(keeper, game, gap, &size)) == LOADED && gap < KEEPER_PILE)
        gap++;
    if (loading == BLOCKED)
        return false;
    for (; gap > 1; gap--) {
        if (!safe_file_rename(keeper, game_file(game, gap - 1).text, game_file(game, gap).text))
            return false;
    }
    return true;
}

static bool write_game(Keeper *keeper, const Record *record, int place)
{
    Buffer text = buffer_over(keeper->text, sizeof keeper->text);
    record_write(record, &keeper->workspace, &text);
    if (!safe_file_write(keeper, game_file(record->game, place).text, &text))
        return false;
    keeper->own_save[record->game] = fingerprint(text.text, text.length);
    return true;
}

static void remove_game(Keeper *keeper, GameId game, int place)
{
    Name name = game_file(game, place);
    if (place > 0 && !keeper->storage->remove(keeper->storage->context, name.text))
        safe_file_fail(keeper, "remove", name.text);
}

static bool may_replace_last_game(Keeper *keeper, GameId game)
{
    size_t size;
    return load_game(keeper, game, LAST_GAME, &size) != BLOCKED;
}

void keeper_put_away(Keeper *keeper, GameId game)
{
    if (!keeper->storage || !keeper->own_save[game])
        return;
    safe_file_lock(keeper, true);
    int place = own_place(keeper, game);
    if (place > 0 && may_replace_last_game(keeper, game))
        safe_file_rename(keeper, game_file(game, place).text, game_file(game, LAST_GAME).text);
    keeper->own_save[game] = 0;
    safe_file_lock(keeper, false);
}

// Whether this copy's save holds that very game, as it does after keeper_resume().
static bool is_own_game(Keeper *keeper, const Record *record)
{
    if (!keeper->storage || !keeper->own_save[record->game])
        return false;
    const Record *saved = &keeper->spare;
    size_t size;
    safe_file_lock(keeper, true);
    int place = own_place(keeper, record->game);
    bool loaded = place > 0 && load_game(keeper, record->game, place, &size) == LOADED;
    safe_file_lock(keeper, false);
    return loaded && saved->seed == record->seed && saved->played == record->played &&
           same_bytes(saved->start.squares, record->start.squares, SQUARE_COUNT) &&
           same_bytes(saved->moves, record->moves, (size_t)record->played * sizeof *record->moves);
}

void keeper_begin(Keeper *keeper, const Record *record)
{
    GameId game = record->game;
    keeper->settings.last_game = (uint8_t)game;
    keeper->settings.games[game] = record->options;
    keeper_save_settings(keeper);
    if (!is_own_game(keeper, record))
        keeper_put_away(keeper, game);
}

void keeper_save(Keeper *keeper, const Record *record)
{
    if (!keeper->storage)
        return;
    safe_file_lock(keeper, true);
    int place = own_place(keeper, record->game);
    if (record->played == 0 && !record->set_up)
        remove_game(keeper, record->game, place);
    else if (place > 0)
        write_game(keeper, record, place);
    else if (make_room(keeper, record->game))
        write_game(keeper, record, 1);
    safe_file_lock(keeper, false);
}

static void count(Scores *scores, const Record *record, Outcome outcome, uint32_t score)
{
    if (record->game == GAME_INVADERS)
        scores_add_high(scores, record->options.waves, score);
    else
        scores_count(scores, record->game, &record->options, outcome);
}

void keeper_finish(Keeper *keeper, Record *record, Outcome outcome, uint32_t score)
{
    bool counts = !record->counted && (record->game == GAME_INVADERS || outcome != OUTCOME_NONE);
    if (counts) {
        count(&keeper->scores, record, outcome, score);
        count(&keeper->unsaved_scores, record, outcome, score);
        record->counted = true;
    }
    if (!keeper->storage)
        return;
    safe_file_lock(keeper, true);
    if (counts)
        save_scores(keeper);
    int place = own_place(keeper, record->game);
    if (record->played == 0 ||
        (may_replace_last_game(keeper, record->game) && write_game(keeper, record, LAST_GAME)))
        remove_game(keeper, record->game, place);
    keeper->own_save[record->game] = 0;
    safe_file_lock(keeper, false);
}
