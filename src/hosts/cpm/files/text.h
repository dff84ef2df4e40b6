// The words and numbers of the open file. Reading stops at the first fault.
#ifndef HOSTS_CPM_FILES_TEXT_H
#define HOSTS_CPM_FILES_TEXT_H

#include <stdint.h>

// Room for the name of every square.
#define TEXT_WORD_SIZE 200

extern char text_next;                 // not yet taken; '\0' at the end, or after a fault
extern char text_word[TEXT_WORD_SIZE]; // cut short if it does not fit
extern const char *text_fault;         // with its line; or NULL

void text_begin(void);
void text_advance(void);

// Passes blanks, and any of these.
void text_skip(const char *characters);

// Reads `text_word`, up to one of `ends`. If the first is a space, any blank ends it.
void text_read_until(const char *ends);

// The place of `text_word`, in either case, among small words that each end in a space. It counts
// from 1, with 0 for none.
uint8_t text_find(const char *words);

// Reads digits, and moves past them. A fault if there are none, or the number is over `most`.
uint16_t text_take_number(const char **digits, uint16_t most);

// `text_word` as a number. A fault if it is none, or out of the range.
uint16_t text_number(uint16_t least, uint16_t most);

// A '%' in the cause stands for `text_word`, and an '@' for the key.
void text_fail(const char *cause);

// For an option or a value that only the desktop program has.
void text_refuse(void);

// Keeps `text_word` as the key whose value comes next.
void text_keep_key(void);

void text_write(const char *words);

// Good until the next call.
const char *text_of_number(uint16_t number);

#endif
