#pragma once

#include <filesystem>
#include <string>

#include "argand/base/error.hpp"

namespace argand {

/// The extension of a shared library's file.
inline constexpr const char* library_extension = ".so";

/// A library needs a function or a variable that nothing defines.
class UndefinedSymbol : public Error {
public:
    explicit UndefinedSymbol(const std::string& name);

    std::string symbol;  ///< Mangled.
};

/// A shared library. It stays loaded until the process ends, and a path that is loaded already is not read again.
class SharedLibrary {
public:
    /// Makes its static objects. A failure is an Error with the cause, such as "petal() is used but not defined".
    explicit SharedLibrary(const std::filesystem::path& file);

    /// Null if it exports no function of that C name.
    template <class Function>
    [[nodiscard]] Function* function(const char* name) const {
        return reinterpret_cast<Function*>(symbol(name));
    }

private:
    [[nodiscard]] void* symbol(const char* name) const;

    void* handle_;
};

/// "_Z5petalv" is "petal()". Any other name stays as it is.
[[nodiscard]] std::string demangled(const std::string& symbol);

/// The demangled name under which a loaded library exports this address; empty if none does.
[[nodiscard]] std::string exported_name_of(const void* address);

/// The file from which this process loaded libargand.
[[nodiscard]] std::filesystem::path engine_library_file();

}  // namespace argand
