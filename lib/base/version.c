#include <wfc/base.h>

const char *wfc_version_string(void) {
    return WFC_PROJECT_VERSION;
}
