class Codec {
public:
    string encode(vector<string>& strs) {
        string text;
        for (auto& word : strs) text += to_string(word.size()) + '#' + word;
        return text;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        int i = 0;
        while (i < s.size()) {
            int mark = s.find('#', i); // only digits lie between i and this mark
            int length = stoi(s.substr(i, mark - i));
            int start = mark + 1;
            strs.push_back(s.substr(start, length));
            i = start + length;
        }
        return strs;
    }
};
