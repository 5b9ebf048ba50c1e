// Names from files may hold any bytes. These keep them from acting on whatever reads them next.
#ifndef WFC_CLI_ESCAPE_H
#define WFC_CLI_ESCAPE_H

// For a terminal: control characters and bytes that are not UTF-8 become \xNN. The caller frees it.
char *escape_text(const char *text);

// For a JSON string. A byte that is not UTF-8 becomes U+FFFD. The caller frees it.
char *escape_json(const char *text);

#endif
