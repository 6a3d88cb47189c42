#include "argand/platform/environment.hpp"

#include <array>
#include <cstdlib>
#include <ctime>

namespace argand {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

void set_environment(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, localtime_r(&now, &parts))};
}

}  // namespace argand
