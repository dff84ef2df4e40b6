// What a player may type in place of a move.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "hosts/files/files.h"
#include "hosts/text/table.h"
#include "notation/ascii.h"
#include "notation/fen.h"
#include "shell/record/say.h"

typedef struct {
    const char *name;
    const char *operand; // NULL if it takes none
    bool chess_only;
    const char *help; // NULL for another name of a command that is listed
    void (*run)(Table *table, const char *operand);
} TextCommand;

static bool is_over(Table *table)
{
    return table->rules->turn(&table->state) == TURN_NOBODY;
}

static void show_board(Table *table, const char *operand)
{
    (void)operand;
    table->rules->tell_board(&table->state, &table->line);
    table_send(table);
}

static void list_moves(Table *table, const char *operand)
{
    (void)operand;
    uint16_t moves[RULEBOOK_MAX_MOVES];
    int count = table->rules->legal_moves(&table->state, moves);
    say_count(&table->line, count, "legal move");
    for (int i = 0; i < count; i++) {
        say(&table->line, "%s", i == 0 ? ": " : ", ");
        table->rules->spell_move(&table->state, moves[i], &table->line);
    }
    table_tell(table, ".");
}

// Spells the record's moves from `first` up to `end`.
static void say_moves(Table *table, int first, int end)
{
    GameState state;
    table->rules->begin(&state, table->record);
    for (int i = 0; i < end; i++) {
        if (table->line.length > TABLE_LINE_SIZE / 2)
            table_send(table);
        if (i >= first) {
            say_between(&table->line, i - first, end - first, "and");
            table->rules->spell_move(&state, table->record->moves[i], &table->line);
        }
        table->rules->play(&state, table->record->moves[i]);
    }
}

static void list_history(Table *table, const char *operand)
{
    (void)operand;
    int played = table->record->played;
    say(&table->line, "%s", played > 0 ? "Played so far: " : "No move has been made");
    say_moves(table, 0, played);
    table_tell(table, ".");
}

static void undo(Table *table, const char *operand)
{
    (void)operand;
    int before = table->record->played;
    if (!record_undo(table->record, &table->state)) {
        table_tell(table, "There is nothing to undo.");
        return;
    }
    say(&table->line, "Undone: ");
    say_moves(table, table->record->played, before);
    say(&table->line, ".");
    table_settle(table);
}

static void redo(Table *table, const char *operand)
{
    (void)operand;
    int before = table->record->played;
    if (!record_redo(table->record, &table->state)) {
        table_tell(table, "There is nothing to redo.");
        return;
    }
    say(&table->line, "Played again: ");
    say_moves(table, before, table->record->played);
    say(&table->line, ".");
    table_settle(table);
}

static void hint(Table *table, const char *operand)
{
    (void)operand;
    if (is_over(table)) {
        table_tell(table, "There is no move to hint at.");
        return;
    }
    say(&table->line, "Hint: try ");
    table->rules->spell_move(&table->state, table->rules->hint(&table->state, &table->opponent),
                             &table->line);
    table_tell(table, ".");
}

static Buffer record_text(Table *table)
{
    Keeper *keeper = table->host->keeper;
    Buffer text = buffer_over(keeper->text, sizeof keeper->text);
    record_write(table->record, &keeper->workspace, &text);
    return text;
}

// A mistyped name must not cost the player a letter, or a whole collection of games.
static bool may_replace(const char *path, RecordWorkspace *workspace)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0)
        return true;
    char *bytes;
    size_t size;
    if (files_read(path, RECORD_TEXT_SIZE, &bytes, &size) != 0)
        return false;
    bool is_save = record_is_save(bytes, size, workspace);
    free(bytes);
    return is_save;
}

static void save(Table *table, const char *operand)
{
    char path[FILES_PATH_SIZE];
    int error = files_expand(operand, path);
    if (!error && !may_replace(path, &table->host->keeper->workspace)) {
        table_tell(table,
                   "Cannot save %s: that file holds something other than a saved game. Choose "
                   "another name.",
                   operand);
        return;
    }
    Buffer text = record_text(table);
    if (!error)
        error = files_replace(path, text.text, text.length);
    if (error)
        table_tell(table, "Cannot save %s: %s.", operand, strerror(error));
    else
        table_tell(table, "Saved %s.", operand);
}

static void show_fen(Table *table, const char *operand)
{
    (void)operand;
    Position position;
    char fen[FEN_SIZE];
    position_from_diagram(&position, &table->state.chess.position);
    fen_write(&position, fen);
    table_tell(table, "%s", fen);
}

static void show_pgn(Table *table, const char *operand)
{
    (void)operand;
    Buffer text = record_text(table);
    while (text.length > 0 && text.text[text.length - 1] == '\n')
        text.text[--text.length] = '\0';
    table->done = !table->host->write_line(table->host->context, text.text);
}

static void show_tally(Table *table, const char *operand)
{
    (void)operand;
    const Record *record = table->record;
    const Tally *tally = scores_tally(&table->host->keeper->scores, record->game, &record->options);
    table_tell(table, "Against this opponent you have won %d, drawn %d and lost %d.",
               (int)tally->counts[OUTCOME_WIN], (int)tally->counts[OUTCOME_DRAW],
               (int)tally->counts[OUTCOME_LOSS]);
}

static void start_again(Table *table, const char *operand)
{
    (void)operand;
    Record *record = table->record;
    keeper_put_away(table->host->keeper, record->game);
    record_start(record, record->game, &record->options, (uint16_t)(record->seed + 1));
    record_rebuild(record, &table->state);
    table_tell(table, "New game.");
    table_pass_on_notices(table);
}

static void resume(Table *table, const char *operand)
{
    (void)operand;
    if (keeper_resume(table->host->keeper, table->record->game, table->record)) {
        record_rebuild(table->record, &table->state);
        table_introduce(table);
    } else {
        table_tell(table, "There is no other unfinished game.");
    }
    table_pass_on_notices(table);
}

static void quit(Table *table, const char *operand)
{
    (void)operand;
    table_tell(table, "Goodbye.");
    table->done = true;
}

static void help(Table *table, const char *operand);

static const TextCommand commands[] = {
    {"board", NULL, false, "describe the board", show_board},
    {"moves", NULL, false, "list the legal moves", list_moves},
    {"history", NULL, false, "list the moves so far", list_history},
    {"undo", NULL, false, "take back your last move", undo},
    {"redo", NULL, false, "play it again", redo},
    {"hint", NULL, false, "suggest a move", hint},
    {"save", "FILE", false, "write the game to a file", save},
    {"fen", NULL, true, "give the position as FEN", show_fen},
    {"pgn", NULL, true, "give the game as PGN", show_pgn},
    {"tally", NULL, false, "count your results against this opponent", show_tally},
    {"new", NULL, false, "start another game", start_again},
    {"resume", NULL, false, "go on with the latest unfinished game", resume},
    {"help", NULL, false, "say all this", help},
    {"?", NULL, false, NULL, help},
    {"quit", NULL, false, "leave; an unfinished game is kept", quit},
    {"exit", NULL, false, NULL, quit},
    {"q", NULL, false, NULL, quit},
    {0},
};

static bool applies(const TextCommand *command, const Table *table)
{
    return !command->chess_only || table->record->game == GAME_SARGON;
}

static void help(Table *table, const char *operand)
{
    (void)operand;
    table->rules->tell_rules(&table->state, &table->line);
    table_tell(table, "\nType a move, or one of these commands.");
    for (const TextCommand *command = commands; command->name; command++) {
        if (command->help && applies(command, table))
            table_tell(table, "%s%s%s: %s.", command->name, command->operand ? " " : "",
                       command->operand ? command->operand : "", command->help);
    }
}

bool table_obey(Table *table, const char *line)
{
    for (const TextCommand *command = commands; command->name; command++) {
        const char *rest = ascii_after(line, command->name);
        if (!rest || !applies(command, table) || (*rest && !ascii_is_space(*rest)))
            continue;
        const char *operand = ascii_skip_spaces(rest);
        if (command->operand && !*operand)
            table_tell(table, "Name a file too, as in: %s game%s", command->name,
                       record_extension(table->record->game));
        else if (!command->operand && *operand)
            table_tell(table, "The command %s stands alone.", command->name);
        else
            command->run(table, operand);
        return true;
    }
    return false;
}
