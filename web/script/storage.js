// Local storage. Even naming it throws in a sandboxed iframe, or where the user has blocked it.

class PageStorage {
    /// The numbers of StoreResult.
    static done = 0;
    static forbidden = 1;
    static full = 2;

    get(name) {
        try {
            return localStorage.getItem(name);
        } catch {
            return null;
        }
    }

    /// A null text removes it.
    set(name, text) {
        try {
            text === null ? localStorage.removeItem(name) : localStorage.setItem(name, text);
            return PageStorage.done;
        } catch (error) {
            return error.name === 'QuotaExceededError' ? PageStorage.full : PageStorage.forbidden;
        }
    }
}
