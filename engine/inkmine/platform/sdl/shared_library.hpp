#pragma once
#include <memory>

namespace inkmine {

/// A library that is loaded when it is wanted, so that the program starts without it.
class SharedLibrary {
public:
    /// Both throw an Error with the system's reason.
    explicit SharedLibrary(const char* file_name);
    template <class Function>
    [[nodiscard]] Function* function(const char* name) const {
        return reinterpret_cast<Function*>(address_of(name));
    }

private:
    [[nodiscard]] void* address_of(const char* name) const;

    std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace inkmine
