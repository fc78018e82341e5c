package provider

import (
	"encoding/json"
	"strings"

	openai "github.com/sashabaranov/go-openai"

	"wheal/agent"
)

const (
	answerTokens    = 512
	reasoningTokens = 4096 // for models that think before they answer, and count it
	templateTokens  = 512  // the most that a server's chat template is taken to add
	temperature     = 0.1
)

// encode returns the body of a request, and the most tokens that it lets the answer have.
func (c *client) encode(r agent.Request) (body []byte, tokens int64) {
	chat := openai.ChatCompletionRequest{
		Model: c.Model,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: strings.TrimSpace(r.Instructions + "\n" + c.howToAnswer(r))},
			{Role: openai.ChatMessageRoleUser, Content: c.question(r)},
		},
		Temperature: temperature,
		MaxTokens:   answerTokens, //nolint:staticcheck // the newer field is one that most local servers ignore
	}
	tokens = answerTokens
	if openai.NewReasoningValidator().Validate(chat) != nil {
		chat.Temperature, chat.MaxTokens, chat.MaxCompletionTokens, tokens = 0, 0, reasoningTokens, reasoningTokens //nolint:staticcheck // as above
	}
	if c.Answers == ToolCalls {
		chat.Tools, chat.ToolChoice = functions(r), "required"
	} else {
		chat.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "decision", Schema: c.answerSchema(r), Strict: len(r.Choices) > 0},
		}
	}
	body, _ = json.Marshal(chat) // only a schema that is not JSON could fail, and the server then refuses the empty body
	return body, tokens
}

// Bound rests on there being no token shorter than a byte.
func (c *client) Bound(r agent.Request) agent.Usage {
	body, answer := c.encode(r)
	return c.usage(int64(len(body))+templateTokens, answer)
}

func (c *client) usage(prompt, answer int64) agent.Usage {
	return agent.Usage{Tokens: prompt + answer, Cost: prompt*c.Price.Prompt + answer*c.Price.Answer}
}

// wireName spells an id without its @, which servers refuse: dig@1 is dig_v1.
func wireName(id string) string { return strings.Replace(id, "@", "_v", 1) }

// toolNamed returns the id of the tool that a model means. A name that fits no tool, or several
// versions of one, is returned as it is, for the session to refuse.
func toolNamed(name string, tools []agent.ToolInfo) string {
	name = strings.TrimPrefix(strings.TrimSpace(name), "functions.")
	var versions []string
	for _, tool := range tools {
		if strings.EqualFold(name, wireName(tool.ID)) {
			return tool.ID
		}
		if bare, _, _ := strings.Cut(tool.ID, "@"); strings.EqualFold(name, bare) {
			versions = append(versions, tool.ID)
		}
	}
	if len(versions) == 1 {
		return versions[0]
	}
	return name
}
