#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace inkmine::test {

/// Sets an environment variable, or removes it, for as long as it lives.
class Environment {
public:
    Environment(const char* name, const char* value) : name_{name} {
        if (const char* old = std::getenv(name)) old_ = old;
        assign(value);
    }
    ~Environment() { assign(old_ ? old_->c_str() : nullptr); }
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

private:
    void assign(const char* value);

    const char* name_;
    std::optional<std::string> old_;
};

}  // namespace inkmine::test
