#include "argand/platform/handle.hpp"

#include <unistd.h>

namespace argand {

Handle::~Handle() {
    if (*this) close(native_);
}

}  // namespace argand
