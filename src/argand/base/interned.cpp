#include "argand/base/interned.hpp"

#include <mutex>
#include <set>
#include <string>

namespace argand {

const char* interned(std::string_view text) {
    static std::mutex mutex;
    static auto& texts = *new std::set<std::string, std::less<>>;  // Static objects may use it as they are destroyed.
    const std::scoped_lock lock(mutex);
    const auto known = texts.find(text);
    return (known != texts.end() ? known : texts.emplace(text).first)->c_str();
}

}  // namespace argand
