#include "formats/xml.h"

#include "formats/scan.h"

#include <string.h>

bool wfci_xml_is(const xml_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const xml_element *wfci_xml_find(const xml_element *element, const char *name) {
    while (element != NULL && !wfci_xml_is(element, name)) {
        element = element->next;
    }
    return element;
}

const char *wfci_xml_text(const xml_element *element, const char *name, const char *fallback) {
    for (const char **pair = element->attributes; pair[0] != NULL; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return fallback;
}

wfc_status wfci_xml_require(const xml_element *element, const char *name, const char **value,
                            wfc_error *error) {
    *value = wfci_xml_text(element, name, NULL);
    if (*value == NULL) {
        return XML_FAIL(element, error, "<%s> needs the attribute %s", element->name, name);
    }
    return WFC_OK;
}

static wfc_status read_integer(const xml_element *element, const char *name, int64_t least,
                               int64_t most, int64_t *value, wfc_error *error) {
    const char *text = wfci_xml_text(element, name, NULL);
    if (text != NULL && !wfci_scan_integer(text, least, most, value)) {
        return XML_FAIL(element, error, "%s=\"%s\" must be a whole number from %lld to %lld", name,
                        text, (long long)least, (long long)most);
    }
    return WFC_OK;
}

wfc_status wfci_xml_unsigned(const xml_element *element, const char *name, uint32_t least,
                             uint32_t most, uint32_t *value, wfc_error *error) {
    int64_t number = *value;
    TRY(read_integer(element, name, least, most, &number, error));
    *value = (uint32_t)number;
    return WFC_OK;
}

wfc_status wfci_xml_signed(const xml_element *element, const char *name, int32_t least,
                           int32_t most, int32_t *value, wfc_error *error) {
    int64_t number = *value;
    TRY(read_integer(element, name, least, most, &number, error));
    *value = (int32_t)number;
    return WFC_OK;
}

wfc_status wfci_xml_real(const xml_element *element, const char *name, double *value,
                         wfc_error *error) {
    const char *text = wfci_xml_text(element, name, NULL);
    if (text != NULL && !wfci_scan_real(text, value)) {
        return XML_FAIL(element, error, "%s=\"%s\" must be a number%s", name, text,
                        strchr(text, ',') != NULL ? ", with a point and no comma" : "");
    }
    return WFC_OK;
}

wfc_status wfci_xml_bool(const xml_element *element, const char *name, bool *value,
                         wfc_error *error) {
    const char *text = wfci_xml_text(element, name, NULL);
    if (text != NULL && !wfci_scan_bool(text, value)) {
        return XML_FAIL(element, error, "%s=\"%s\" must be true or false", name, text);
    }
    return WFC_OK;
}

static size_t word_length(const char *words) {
    return strcspn(words, " ");
}

static const char *next_word(const char *words) {
    words += word_length(words);
    return *words == ' ' ? words + 1 : words;
}

// How a name differs from the first of some words, without regard to letter case.
typedef enum likeness { SAME_LETTERS, ONE_SLIP, UNLIKE } likeness;

static likeness compare_with_word(const char *name, const char *word) {
    size_t a = strlen(name);
    size_t b = word_length(word);
    for (; a > 0 && b > 0 && lower_case(*name) == lower_case(*word); a--, b--) {
        name++;
        word++;
    }
    for (; a > 0 && b > 0 && lower_case(name[a - 1]) == lower_case(word[b - 1]); b--) {
        a--;
    }
    if (a == 0 && b == 0) {
        return SAME_LETTERS;
    }
    bool is_swap = a == 2 && b == 2 && lower_case(name[0]) == lower_case(word[1]) &&
                   lower_case(name[1]) == lower_case(word[0]);
    return is_swap || (a <= 1 && b <= 1) ? ONE_SLIP : UNLIKE;
}

wfc_status wfci_xml_choice(const xml_element *element, const char *name, const char *words,
                           uint32_t *value, wfc_error *error) {
    const char *text = wfci_xml_text(element, name, NULL);
    if (text == NULL) {
        return WFC_OK;
    }
    uint32_t position = 0;
    for (const char *word = words; *word != '\0'; word = next_word(word), position++) {
        if (compare_with_word(text, word) == SAME_LETTERS) {
            *value = position;
            return WFC_OK;
        }
    }
    return XML_FAIL(element, error, "%s=\"%s\" must be one of: %s", name, text, words);
}

// The word that `name` is a slip for, or NULL. Very short words are one slip from too much.
static const char *meant_word(const char *name, const char *words) {
    const char *meant = NULL;
    for (const char *word = words; *word != '\0'; word = next_word(word)) {
        size_t length = word_length(word);
        if (strncmp(name, word, length) == 0 && name[length] == '\0') {
            return NULL;
        }
        likeness found = compare_with_word(name, word);
        if (found == SAME_LETTERS || (found == ONE_SLIP && length > 3 && meant == NULL)) {
            meant = word;
        }
    }
    return meant;
}

wfc_status wfci_xml_check_attributes(const xml_element *element, const char *words,
                                     wfc_error *error) {
    for (const char **pair = element->attributes; pair[0] != NULL; pair += 2) {
        const char *meant = meant_word(pair[0], words);
        if (meant != NULL) {
            return XML_FAIL(element, error, "<%s> has no attribute %s: did you mean %.*s?",
                            element->name, pair[0], (int)word_length(meant), meant);
        }
    }
    return WFC_OK;
}

wfc_status wfci_xml_check_children(const xml_element *element, const char *words,
                                   wfc_error *error) {
    for (const xml_element *child = element->first_child; child != NULL; child = child->next) {
        const char *meant = meant_word(child->name, words);
        if (meant != NULL) {
            return XML_FAIL(child, error, "<%s> cannot hold <%s>: did you mean <%.*s>?",
                            element->name, child->name, (int)word_length(meant), meant);
        }
    }
    return WFC_OK;
}
