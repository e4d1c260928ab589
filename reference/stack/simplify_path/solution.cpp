class Solution {
public:
    string simplifyPath(string path) {
        vector<string> folders;
        istringstream steps(path);
        for (string step; getline(steps, step, '/');) {
            if (step == "..") {
                if (!folders.empty()) folders.pop_back();
            } else if (step != "" && step != ".") {
                folders.push_back(step);
            }
        }
        string simple;
        for (auto& folder : folders) simple += "/" + folder;
        return simple.empty() ? "/" : simple;
    }
};
