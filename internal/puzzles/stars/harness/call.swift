try gridsmithCall { try solution($0) }
