// A record as text: a few lines of our own, unless its game has a standard format.
#ifndef SHELL_RECORD_RECORD_TEXT_H
#define SHELL_RECORD_RECORD_TEXT_H

#include "shell/record/link.h"

enum {
    RECORD_FORMAT = 2,            // that of a record with an id. One without is written in format 1
    RECORD_TEXT_SIZE = 2 << 20,   // holds any record that is written
    RECORD_FILE_LIMIT = 16 << 20, // the most to read from a file for the sake of one game
    COLLECTION_LIMIT = 256 << 20, // and from a backup, or a file whose games are listed or added
    READ_WARNINGS_SIZE = 560,
};

// Room to read or write a game in. It holds nothing between calls.
typedef struct {
    Decoder decoder;
    void *memory[(3 << 20) / sizeof(void *)];
} RecordWorkspace;

typedef enum { READ_GAME, READ_BAD_GAME, READ_END } ReadStatus;

// Goes through the games of a text, in any usual encoding, telling formats apart by content.
typedef struct {
    const Registry *registry;
    RecordWorkspace *workspace;
    const GameType *foreign; // the game whose standard format it is in, or NULL for our own
    FoundLink link;          // if that is what it holds
    const char *unit;        // what it holds: "game", unless the format says otherwise
    int count;               // read so far, good or bad
    Decoder text;

    // What was doubtful in the latest game, a line for each; or empty.
    char warnings[READ_WARNINGS_SIZE];
    bool is_partial; // one of its variations has a bad move, and is a comment from there on
} RecordReader;

struct RecordFormat {
    const char *extension;
    const char *nothing; // the complaint about a text with no game in it
    void (*write)(const Record *record, RecordWorkspace *workspace, Buffer *out);
    void (*tidy)(char *text); // finishes what `write` wrote, at the same length
    void (*open)(RecordReader *reader);
    // Into a record that has its game's defaults.
    ReadStatus (*read)(RecordReader *reader, Record *record, ReadError *error);
    bool (*is_whole)(Decoder *text); // a save was not cut short

    // What the record's source says of the move that makes `moves`; or with 0, of the game.
    void (*tell_notes)(const Record *record, int moves, RecordWorkspace *workspace, Buffer *out);
};

const char *record_extension(const GameType *type);

void record_write(const Record *record, RecordWorkspace *workspace, Buffer *out);

// Its two halves. Stored games may have ids from the untidied text, so that must never change.
void record_write_untidied(const Record *record, RecordWorkspace *workspace, Buffer *out);
void record_tidy(const Record *record, char *text);

// Adds nothing if there are none.
void record_tell_notes(const Record *record, int moves, RecordWorkspace *workspace, Buffer *out);

void record_reader_open(RecordReader *reader, const Registry *registry, const void *bytes,
                        size_t size, RecordWorkspace *workspace);
// For a text that the player brings. The hints are for a standard format, and not for our own.
void record_reader_open_with(RecordReader *reader, const Registry *registry, const void *bytes,
                             size_t size, RecordWorkspace *workspace, TextHints hints);

// Every move is checked against the rules. A bad game spoils `record`, and is passed over. A text
// with no game at all has one bad one.
ReadStatus record_reader_next(RecordReader *reader, Record *record, ReadError *error);

// Goes on to one game, where `game_number` counts from 1.
bool record_reader_pick(RecordReader *reader, Record *record, int game_number, ReadError *error);

// Where the next game begins, and going on to such a place.
unsigned record_reader_place(const RecordReader *reader);
void record_reader_skip_to(RecordReader *reader, unsigned place);

// How much it has read of a text of that size.
int record_reader_percent(const RecordReader *reader, size_t size);

typedef enum { SAVE_WHOLE, SAVE_AND_MORE, SAVE_BAD } SaveStatus;

// Reads what should be one game as it was written, and not cut short.
SaveStatus record_read_save(Record *record, const Registry *registry, const void *bytes,
                            size_t size, RecordWorkspace *workspace, ReadError *error);

// Opens a reader, and picks.
bool record_read(Record *record, const Registry *registry, const void *bytes, size_t size,
                 int game_number, RecordWorkspace *workspace, ReadError *error);

#endif
