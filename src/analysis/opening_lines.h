// The text of the opening book, as an outline.
#ifndef ANALYSIS_OPENING_LINES_H
#define ANALYSIS_OPENING_LINES_H

// A line is "MOVES=NAME". It continues the nearest line above that has one leading blank fewer.
// With ':' for '=', the name is that of a variation, in the family of the line that it continues.
// A '?' before either sign marks a line that has a name, but that the book does not play.
extern const char *const OPENING_LINES[];
extern const int OPENING_LINE_COUNT;

#endif
